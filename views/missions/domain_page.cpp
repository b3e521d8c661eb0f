#include "views/missions/domain_page.h"

#include "model/project/conflicts.h"
#include "model/project/missions/domain_drafts.h"
#include "model/project/missions/domains.h"
#include "views/common/file_export.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/missions/domain_editor.h"
#include "views/missions/mission_text.h"

#include <QListWidget>
#include <QMenu>
#include <QSignalBlocker>
#include <QToolButton>
#include <QTreeWidget>

namespace plotloom {

DomainPage::DomainPage(Studio& studio, ProjectActions& actions, QAction* startFromLog)
    : Workspace(studio, actions), m_startFromLog(startFromLog), m_reading(studio.jobs(), 0),
      m_planning(studio.jobs(), 200),
      m_outline(named(new QTreeWidget, "domainOutline", Tr::tr("Outline of the domain"))),
      m_editor(new DomainEditor(studio.document())),
      m_faultList(named(new QListWidget, "domainFaults", Tr::tr("Errors and warnings"))),
      m_status(makeHint()),
      m_revert(makeButton("revertDomain", Tr::tr("Discard the draft"), "arrow-counterclockwise")),
      m_sample(new MissionText("sampleMission"))
{
    constexpr int delayMs = 500;
    m_typing.setSingleShot(true);
    m_typing.setInterval(delayMs);
    layOut();

    connect(&m_typing, &QTimer::timeout, this, &DomainPage::store);
    connect(m_editor, &LiveText::edited, this, [this] {
        m_gesture = m_editor->gesture();
        m_reading.cancel();
        m_planning.cancel();
        if (!std::exchange(m_isAhead, true)) {
            m_typedOver = domainTextToEdit(this->studio().project());
            m_typing.start();
        }
    });
    connect(m_editor, &DomainEditor::undoPending, this, &DomainPage::store);
    const auto goToEntry = [this](QTreeWidgetItem* item) {
        const DomainSection& section =
            m_sections.at(m_outline->indexOfTopLevelItem(item->parent() ? item->parent() : item));
        const DomainEntry entry = item->parent() ? section.entries.value(m_outline->indexFromItem(item).row())
                                                 : DomainEntry{{}, section.line};
        if (entry.line > 0) {
            m_editor->goTo(entry.line, entry.column);
            m_editor->setFocus();
        }
    };
    connect(m_outline, &QTreeWidget::itemClicked, this, goToEntry);
    connect(m_outline, &QTreeWidget::itemActivated, this, goToEntry);
    const auto goToFault = [this](const QModelIndex& index) {
        m_editor->goTo(m_faults.at(index.row()).line, m_faults.at(index.row()).column);
        m_editor->setFocus();
    };
    connect(m_faultList, &QListWidget::clicked, this, goToFault);
    connect(m_faultList, &QListWidget::activated, this, goToFault);
    connect(m_revert, &QPushButton::clicked, this, [this, &studio] {
        store();
        if (const auto draft = openDomainDraft(studio.project())) {
            studio.document().commit(removal(Tr::tr("Discard the draft"), *draft));
        }
    });
    connect(&studio.document(), &Document::changed, this, [this](const Edit& edit) {
        if (edit.has<Exchange<StoredDomain>>() || edit.has<Exchange<Record>>()) {
            yieldToOthers();
            invalidate();
        }
    });
}

DomainPage::~DomainPage()
{
    m_editor->disconnect(this);
    if (m_isAhead) {
        // The other pages may be gone already.
        const QSignalBlocker quiet(studio().document());
        studio().document().keep(domainEdit(studio().project(), m_editor->text()));
    }
}

void DomainPage::layOut()
{
    m_outline->setHeaderHidden(true);
    m_outline->setFrameShape(QFrame::NoFrame);
    m_outline->setUniformRowHeights(true);
    m_outline->setIndentation(theme::gap + 2);
    m_faultList->setFrameShape(QFrame::NoFrame);
    m_faultList->setWordWrap(true);
    m_faultList->setResizeMode(QListView::Adjust);
    m_faultList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_faultList->hide();
    auto* text = new Panes("faults", Qt::Vertical, {{m_editor, 80}, {m_faultList, 20}});
    QVBoxLayout* column = stackIn(content());
    column->addWidget(makeHeader());
    column->addWidget(
        new Panes("domain", Qt::Horizontal, {{m_outline, 17}, {text, 57}, {makeSamplePane(), 26}}), 1);
    passFocusOn(content(), m_editor);
}

QWidget* DomainPage::makeHeader()
{
    QPushButton* addition = makeButton("addToDomain", Tr::tr("Add"), "plus-lg");
    addition->setMenu(new QMenu(addition));
    const QStringList titles = domainPartTitles();
    for (int part = 0; part < titles.size(); ++part) {
        addition->menu()->addAction(titles[part], this, [this, part] { add(DomainPart(part)); });
    }
    QPushButton* sources = makeButton("replaceDomain", Tr::tr("Start from"), "box-arrow-in-down");
    sources->setMenu(new QMenu(sources));
    connect(sources->menu(), &QMenu::aboutToShow, this, [this, sources] { fillSources(*sources->menu()); });
    QPushButton* exporter = makeButton("exportDomain", Tr::tr("Export…"), "box-arrow-up");
    connect(exporter, &QPushButton::clicked, this, &DomainPage::exportText);
    m_status->setObjectName("domainStatus");

    auto* header = new HeaderBar;
    header->add(addition);
    header->add(m_status, 1);
    header->add(m_revert);
    header->add(sources);
    header->add(exporter);
    return header;
}

QWidget* DomainPage::makeSamplePane()
{
    QToolButton* another = makeToolButton("anotherSample", Tr::tr("Another sample"), "dice-5");
    connect(another, &QToolButton::clicked, this, [this] {
        ++m_seed;
        check();
    });
    QHBoxLayout* heading =
        rowOf({makeLabel(Tr::tr("A sample mission"), theme::Text::Strong), nullptr, another});
    heading->setContentsMargins(theme::gap + 2, theme::smallGap, theme::smallGap, 0);
    QFrame* pane = makeFrame("pane");
    QVBoxLayout* column = stackIn(pane);
    column->addLayout(heading);
    column->addWidget(m_sample, 1);
    return pane;
}

QWidget* DomainPage::makeInvitationPage()
{
    QPushButton* others = makeButton("chooseDomain", Tr::tr("Start from"), "box-arrow-in-down");
    others->setMenu(new QMenu(others));
    connect(others->menu(), &QMenu::aboutToShow, this, [this, others] { fillSources(*others->menu()); });
    return makeInvitation(
        theme::icon("map", theme::colours().accent), Tr::tr("Describe your game"),
        Tr::tr(
            "A domain lists a game's tasks, characters and story events. With a play log in the project, one "
            "click makes a domain from its tasks. Or start from a built-in one, or from a file."),
        {makeButton(m_startFromLog, true), others});
}

void DomainPage::fillSources(QMenu& menu)
{
    store();
    menu.clear();
    menu.addActions({m_startFromLog, projectActions().importDomain});
    menu.addSeparator();
    for (const QString& name : builtInDomains()) {
        menu.addAction(Tr::tr("The built-in “%1”").arg(name), this, [this, name] {
            studio().run(Tr::tr("Setting the domain"),
                         [name](const Project& project, Progress& /*progress*/) {
                             return importDomain(project, name);
                         });
        });
    }
    for (const Record& draft : shelvedDomainDrafts(studio().project())) {
        menu.addAction(Tr::tr("Your unfinished draft of “%1”").arg(excerpt(draft.name).replace('&', "&&")),
                       this, [this, draft] {
                           Edit edit = domainEdit(studio().project(), textOfDraft(draft));
                           edit.changes += Exchange<Record>{{draft}, {}};
                           studio().document().commit(edit);
                       });
    }
}

void DomainPage::refresh()
{
    const auto text = domainTextToEdit(studio().project());
    cover(text ? nullptr : makeInvitationPage());
    if (!m_isAhead) {
        m_editor->showText(text.value_or(QString()), m_editor->text().isEmpty());
    }
    m_revert->setVisible(openDomainDraft(studio().project()).has_value());
    if (text) {
        check();
    }
}

void DomainPage::store()
{
    if (std::exchange(m_isAhead, false)) {
        studio().document().commit(domainEdit(studio().project(), m_editor->text()), m_gesture);
        check();
    }
}

/// Typing that is not stored yet must not overwrite a domain that has come in meanwhile.
void DomainPage::yieldToOthers()
{
    if (m_isAhead && domainTextToEdit(studio().project()) != m_typedOver) {
        m_isAhead = false;
        studio().document().undoStack()->clear();
        studio().document().keep(shelvingEdit(studio().project().domains.value(0).name, m_editor->text()));
        Q_EMIT studio().reported({conflictWarning()});
    }
}

void DomainPage::add(DomainPart part)
{
    store();
    const auto addition = withDomainPart(m_editor->text(), part);
    Q_EMIT studio().reported(addition ? Diagnostics() : Diagnostics{addition.error()});
    if (addition) {
        studio().document().commit(domainEdit(studio().project(), addition->text));
        m_editor->setFocus();
        m_editor->select({addition->start, addition->length});
    }
}

void DomainPage::exportText()
{
    store();
    offerExport(studio(), this,
                {Tr::tr("Export domain"), Tr::tr("Domains (%1)").arg("*.yaml *.yml"),
                 studio().project().domains.value(0).name + ".yaml",
                 [text = m_editor->text()](const QString& /*suffix*/) { return text.toUtf8(); }});
}

/// Reading is quick and planning is not, so each shows its faults as soon as it has them.
void DomainPage::check()
{
    const QString text = m_editor->text();
    m_planning.cancel();
    const auto plan = [text, seed = m_seed](Progress& progress) {
        const DomainReading reading = checkDomain(text);
        return Checked{reading,
                       reading.domain ? sampleMission(*reading.domain, seed, progress) : cancelled()};
    };
    const auto showPlanned = [this](const Checked& checked) {
        showFaults(checked.reading.faults);
        if (checked.sample) {
            m_sample->setMission(*checked.sample, *checked.reading.domain, MissionText::Forecasts::Hidden);
        } else {
            m_sample->setMessage(checked.reading.domain
                                     ? inOneLine({checked.sample.error()})
                                     : Tr::tr("No mission is possible. The list says why."));
        }
    };
    m_reading.request(
        [text](Progress& /*progress*/) { return std::pair(readDomain(text), outlineOfDomain(text)); },
        [this, plan, showPlanned](const auto& read) {
            showOutline(read.second.value_or(m_sections));
            showFaults(read.first.faults);
            if (read.first.domain) {
                m_planning.request(plan, showPlanned);
            } else if (m_sample->document()->isEmpty()) {
                m_sample->setMessage(Tr::tr("A sample comes once the errors are corrected."));
            }
        });
}

void DomainPage::showFaults(const QList<DomainFault>& faults)
{
    constexpr qsizetype mostShown = 200;
    m_faults = faults.mid(0, mostShown);
    m_editor->setFaults(m_faults);
    m_faultList->clear();
    for (const DomainFault& fault : std::as_const(m_faults)) {
        new QListWidgetItem(theme::icon(fault.severity),
                            Tr::tr("Line %1: %2").arg(QString::number(fault.line), fault.message),
                            m_faultList);
    }
    m_faultList->setVisible(!faults.isEmpty());
    const auto errors = int(std::ranges::count(faults, Severity::Error, &DomainFault::severity));
    if (openDomainDraft(studio().project())) {
        m_status->setText(
            Tr::tr("%n error(s). Your draft is kept, and missions use the last version without any.", nullptr,
                   errors));
    } else {
        m_status->setText(errors > 0 ? Tr::tr("No mission can be made from this yet.")
                                     : Tr::tr("No errors. Missions use this as you type."));
    }
}

void DomainPage::showOutline(const QList<DomainSection>& sections)
{
    for (int index = 0; index < sections.size(); ++index) {
        const DomainSection& section = sections[index];
        QTreeWidgetItem* heading = index < m_outline->topLevelItemCount() ? m_outline->topLevelItem(index)
                                                                          : new QTreeWidgetItem(m_outline);
        heading->setText(0, section.entries.isEmpty()
                                ? section.title
                                : Tr::tr("%1 (%2)").arg(section.title).arg(section.entries.size()));
        heading->setForeground(0, section.line > 0 ? theme::colours().text : theme::colours().faint);
        if (!std::ranges::equal(section.entries, m_sections.value(index).entries, {}, &DomainEntry::name,
                                &DomainEntry::name)) {
            qDeleteAll(heading->takeChildren());
            for (const DomainEntry& entry : section.entries) {
                new QTreeWidgetItem(heading, {entry.name});
            }
        }
    }
    m_sections = sections;
}

} // namespace plotloom
