#include "views/missions/versions_panel.h"

#include "model/mission/performance_text.h"
#include "views/common/widgets.h"
#include "views/missions/card_list.h"

#include <QListWidget>
#include <QSignalBlocker>

#include <cmath>

namespace plotloom {
namespace {

constexpr int versionsOffered = 5;

/// How it opens, or its tasks where all versions open alike.
QString glimpseOf(const Mission& mission, const QList<Mission>& versions)
{
    const auto openingOf = [](const Mission& version) { return version.events.value(version.played).text; };
    if (std::ranges::count(versions, openingOf(mission), openingOf) < versions.size()) {
        return openingOf(mission);
    }
    QStringList challenges;
    for (const MissionEvent& event : mission.events.mid(mission.played)) {
        if (event.challenge) {
            challenges += event.text;
        }
    }
    return challenges.join(" · ");
}

QString describeVersion(const QList<Mission>& versions, int index)
{
    const Mission& mission = versions[index];
    QStringList lines{Tr::tr("Version %1: %2 from the curve, cost %3")
                          .arg(index + 1)
                          .arg(gapText(mission.measures), twoDecimals(mission.fitness.cost())),
                      excerpt(glimpseOf(mission, versions), 150)};
    if (index > 0) {
        const MissionDifference difference = differenceOf(versions.first(), mission);
        lines += Tr::tr("Unlike version 1 in %1% of its story, %2% of its cast and %3% of its tasks.")
                     .arg(std::round(100 * difference.story))
                     .arg(std::round(100 * difference.cast))
                     .arg(std::round(100 * difference.challenges));
    }
    return lines.join('\n');
}

} // namespace

VersionsPanel::VersionsPanel(Studio& studio, DesignSession& session)
    : m_session(session), m_generating(studio.jobs(), 100), m_hint(makeHint()),
      m_list(makeCardList("versions", Tr::tr("Versions of the mission")))
{
    QVBoxLayout* column = stackIn(this, theme::gap, theme::smallGap);
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        const int row = m_list->row(m_list->selectedItems().value(0));
        if (row >= 0 && m_session.shown() && m_session.shown()->designer == m_designer) {
            m_session.hold(Tr::tr("Choose version %1").arg(row + 1), m_versions.at(row));
        }
    });
}

void VersionsPanel::refresh()
{
    const DesignSession::Shown* shown = m_session.shown();
    if (!shown) {
        m_generating.cancel();
        m_designer.reset();
        m_versions.clear();
        showVersions();
        return;
    }
    const auto isShown = [&](const Mission& version) { return version.events == shown->mission().events; };
    const bool isOneOfThem =
        shown->request.aim == m_request.aim && shown->request.draft.seed == m_request.draft.seed &&
        shown->request.draft.weights == m_request.draft.weights && std::ranges::any_of(m_versions, isShown);
    if (shown->designer == m_designer && (isOneOfThem || shown->request == m_request)) {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(
            isOneOfThem ? int(std::ranges::find_if(m_versions, isShown) - m_versions.begin()) : -1);
        return;
    }
    m_designer = shown->designer;
    m_request = shown->request;
    m_versions.clear();
    showVersions();
    m_hint->setText(Tr::tr("Looking for other versions…"));
    MissionRequest request = requestFor(m_request, shown->domain());
    request.alternatives = versionsOffered;
    m_generating.request([designer = m_designer, player = m_request.aim.player, request](
                             Progress& progress) { return designer->generate(player, request, progress); },
                         [this](const Result<QList<Mission>>& versions) {
                             m_versions = versions.value_or(QList<Mission>());
                             showVersions();
                             if (versions) {
                                 refresh();
                             } else {
                                 m_hint->setText(versions.error().toText());
                             }
                         });
}

void VersionsPanel::showVersions()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_hint->setText(
        m_versions.isEmpty()
            ? QString()
            : Tr::tr("These all follow the curve and keep what is locked. Click one to take it."));
    for (int index = 0; index < m_versions.size(); ++index) {
        m_list->addItem(describeVersion(m_versions, index));
    }
}

} // namespace plotloom
