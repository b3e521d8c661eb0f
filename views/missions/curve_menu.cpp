#include "views/missions/curve_menu.h"

#include "model/project/missions/curves.h"
#include "views/common/file_export.h"
#include "views/common/project_actions.h"
#include "views/common/widgets.h"

#include <QMenu>

namespace plotloom {

CurveMenu::CurveMenu(Studio& studio, ProjectActions& actions, DesignSession& session, QMenu& menu,
                     QWidget* dialogParent)
    : QObject(dialogParent), m_studio(studio), m_session(session), m_dialogParent(dialogParent)
{
    const auto add = [&](const QString& objectName, const QString& text,
                         const std::function<void()>& triggered) {
        m_needingCurve += menu.addAction(text, this, triggered);
        m_needingCurve.last()->setObjectName(objectName);
    };
    add("newCurve", Tr::tr("&New curve…"), [this] {
        askForText(m_dialogParent, Tr::tr("New curve"), Tr::tr("What should the curve be called?"),
                   unusedName(Tr::tr("My curve"), namesOf(m_studio.project().curves)),
                   [this](const QString& name) { create(name); });
    });
    m_new = m_needingCurve.takeLast();
    m_new->setData("plus-lg");
    add("duplicateCurve", Tr::tr("D&uplicate"),
        [&studio] { studio.accept(addCurve(studio.project(), *studio.currentCurve())); });
    add("renameCurve", Tr::tr("&Rename…"), [this] {
        askForText(m_dialogParent, Tr::tr("Rename curve"), Tr::tr("What should the curve be called?"),
                   m_studio.currentCurve()->name,
                   [this, id = m_studio.currentCurve()->id](const QString& name) {
                       if (const Curve* curve = findById(m_studio.project().curves, id)) {
                           m_studio.accept(renameCurve(m_studio.project(), *curve, name));
                       }
                   });
    });
    add("deleteCurve", Tr::tr("&Delete"), [&studio] { studio.accept(removeCurve(*studio.currentCurve())); });
    menu.addSeparator();
    m_companions = menu.addMenu(Tr::tr("&Follow other measures too"));
    menu.addSeparator();
    menu.addAction(actions.importCurve);
    add("exportCurve", Tr::tr("E&xport this curve…"), [this] { exportCurves(CurveLayout::Keys, false); });
    add("exportCurves", Tr::tr("Export &all curves…"), [this] { exportCurves(CurveLayout::Keys, true); });
    add("exportUnreal", Tr::tr("Export all as an Unreal curve &table…"),
        [this] { exportCurves(CurveLayout::Unreal, true); });

    connect(m_companions, &QMenu::aboutToShow, this, &CurveMenu::fillCompanions);
    connect(&studio.document(), &Document::changed, this, &CurveMenu::updateEnabled);
    updateEnabled();
}

void CurveMenu::updateEnabled()
{
    for (QAction* action : std::as_const(m_needingCurve)) {
        action->setEnabled(m_studio.currentCurve() != nullptr);
    }
}

/// A gentle fall within the player's reach, which is relative for as long as that reach is not known.
void CurveMenu::create(const QString& name)
{
    Curve curve{.name = name,
                .keys = {{0, 0.8}, {0.25, 0.75}, {0.5, 0.65}, {0.75, 0.55}, {1, 0.4}},
                .isRelative = true};
    const DesignSession::Shown* shown = m_session.shown();
    if (const auto reach = shown ? reachOf(shown->mission(), 0) : std::nullopt) {
        curve = converted(curve, *reach, shown->domain().performance);
    }
    m_studio.accept(addCurve(m_studio.project(), curve));
}

void CurveMenu::exportCurves(CurveLayout layout, bool all)
{
    const QList<Curve> curves = all ? m_studio.project().curves : QList{*m_studio.currentCurve()};

    offerExport(m_studio, m_dialogParent,
                {Tr::tr("Export curves"), Tr::tr("Tables (%1)").arg("*.csv"),
                 (all ? Tr::tr("curves") : curves.first().name) + ".csv",
                 [curves, layout](const QString& /*suffix*/) { return curvesToCsv(curves, layout).toUtf8(); },
                 curveExportWarnings(curves, layout)});
}

void CurveMenu::fillCompanions()
{
    m_companions->clear();
    const Curve* current = m_studio.currentCurve();
    for (const Curve& curve : m_studio.project().curves) {
        if (curve.measure == current->measure) {
            continue;
        }
        const QString title =
            curve.measure.isEmpty() ? curve.name : Tr::tr("%1 (%2)").arg(curve.name, curve.measure);
        QAction* action =
            m_companions->addAction(QString(title).replace('&', "&&"), this, [this, curve](bool isFollowed) {
                QList<CurveId> companions = m_session.companions();
                companions.removeIf([&](CurveId id) {
                    const Curve* other = findById(m_studio.project().curves, id);
                    return !other || other->measure == curve.measure;
                });
                m_session.setCompanions(isFollowed ? companions + QList{curve.id} : companions);
            });
        action->setCheckable(true);
        action->setChecked(m_session.companions().contains(curve.id));
    }
    if (m_companions->isEmpty()) {
        m_companions->addAction(Tr::tr("No curve is of another measure"))->setEnabled(false);
    }
}

} // namespace plotloom
