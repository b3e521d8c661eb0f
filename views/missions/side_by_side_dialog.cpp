#include "views/missions/side_by_side_dialog.h"

#include "model/mission/narration.h"
#include "model/mission/performance_text.h"
#include "views/common/widgets.h"
#include "views/missions/mission_export_menu.h"

#include <QDialog>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <cmath>

namespace plotloom {
namespace {

/// Shows a cell's first line in bold, and the rest faintly beneath it. Both wrap.
class LeadLineDelegate : public QStyledItemDelegate {
public:
    explicit LeadLineDelegate(QTableView* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        QRect room = option.rect - padding;
        for (const auto& [text, style] : partsOf(index)) {
            painter->setFont(theme::font(style));
            painter->setPen(style == theme::Text::Strong ? theme::colours().text : theme::colours().faint);
            painter->drawText(room, Qt::TextWordWrap, text);
            room.setTop(room.top() + heightOf(text, style, room.width()));
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme::colours().accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        QSize size = QSize(m_table->columnWidth(index.column()) - 1, 0)
                         .shrunkBy({padding.left(), 0, padding.right(), 0});
        for (const auto& [text, style] : partsOf(index)) {
            size.rheight() += heightOf(text, style, size.width());
        }
        return size.grownBy(padding);
    }

private:
    /// At the sides, that of the headings.
    static constexpr QMargins padding{8, 8, 8, 8};

    static QList<std::pair<QString, theme::Text>> partsOf(const QModelIndex& index)
    {
        const QString text = index.data().toString();
        return {{text.section('\n', 0, 0), theme::Text::Strong}, {text.section('\n', 1), theme::Text::Body}};
    }

    static int heightOf(const QString& text, theme::Text style, int width)
    {
        return QFontMetrics(theme::font(style))
            .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text)
            .height();
    }

    QTableView* m_table;
};

QString fitBeside(const Mission& mission, const SavedMission& first)
{
    QStringList lines{Tr::tr("The forecast lies about %1 from the curve.").arg(gapText(mission.measures))};
    if (const double unlike = differenceOf(first.mission, mission).challenges; unlike > 0) {
        lines += Tr::tr("%1% of its tasks differ from the first mission's.").arg(std::round(100 * unlike));
    }
    std::ranges::transform(mission.outOfReach, std::back_inserter(lines), &OutOfReach::message);
    return lines.join('\n');
}

/// How it fits, then each challenge.
QStringList columnOf(const SavedMission& saved, const SavedMission& first)
{
    QStringList cells{fitBeside(saved.mission, first)};
    for (const MissionEvent& event : saved.mission.events) {
        if (event.challenge) {
            cells += challengeHeading(*event.challenge, int(cells.size()), saved.domain) + ": " + event.text +
                     '\n' + describe(event.outlook(), saved.domain.performance);
        }
    }
    return cells;
}

QString introductionTo(const Curve& curve)
{
    const QString fitted =
        Tr::tr("Each of these is fitted to its player, along the curve “%1”.").arg(curve.name);
    return curve.isRelative
               ? fitted + ' ' +
                     Tr::tr("It is relative, so a weaker player gets lower targets rather than easier tasks. "
                            "To change that, set Targets to “The same for everyone” on the Curve tab.")
               : fitted;
}

QTableWidget* makeMissionColumns(const QList<SavedMission>& missions, const QStringList& headings)
{
    QTableWidget* table =
        named(new QTableWidget(0, int(missions.size())), "sideBySide", Tr::tr("Each player's mission"));
    for (int column = 0; column < missions.size(); ++column) {
        auto* heading = new QTableWidgetItem(headings[column]);
        heading->setFont(theme::font(theme::Text::Strong));
        table->setHorizontalHeaderItem(column, heading);
        const QStringList cells = columnOf(missions[column], missions.first());
        table->setRowCount(std::max(table->rowCount(), int(cells.size())));
        for (int row = 0; row < cells.size(); ++row) {
            table->setItem(row, column, new QTableWidgetItem(cells[row]));
        }
    }
    table->setItemDelegate(new LeadLineDelegate(table));
    table->setProperty("role", "results");
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    // Queued, since the columns have their new widths only after the last of these signals.
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionResized, table,
                     &QTableView::resizeRowsToContents, Qt::QueuedConnection);
    return table;
}

void saveAllMissions(Studio& studio, const QList<SavedMission>& missions)
{
    studio.document().undoStack()->beginMacro(Tr::tr("Save missions"));
    for (const SavedMission& saved : missions) {
        studio.accept(saveMission(studio.project(), saved));
    }
    studio.document().undoStack()->endMacro();
    Q_EMIT studio.summarised(Tr::tr("Saved all %1 missions.").arg(missions.size()));
}

} // namespace

void showSideBySide(Studio& studio, const QList<SavedMission>& missions, const QStringList& headings,
                    QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("A mission for each player"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* saver = makeButton("saveAllMissions", Tr::tr("Save all"), "bookmark-plus");
    QPushButton* exporter = makeButton("exportAllMissions", Tr::tr("Export all"), "box-arrow-up");
    exporter->setMenu(makeMissionExportMenu(studio, dialog, [missions] { return missions; }));
    QPushButton* closer = makeButton("closeSideBySide", Tr::tr("Close"));
    closer->setDefault(true);
    QVBoxLayout* column = stackIn(dialog, theme::largeGap, theme::gap);
    QLabel* introduction = makeHint(introductionTo(missions.first().aim.curves.value(0)));
    introduction->setObjectName("sideBySideHint");
    column->addWidget(introduction);
    column->addWidget(makeMissionColumns(missions, headings), 1);
    column->addLayout(rowOf({saver, exporter, nullptr, closer}));

    QObject::connect(closer, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(saver, &QPushButton::clicked, dialog, [&studio, missions, saver] {
        saveAllMissions(studio, missions);
        saver->setText(Tr::tr("Saved"));
        saver->setEnabled(false);
    });
    dialog->resize(parent->window()->size() * 0.88);
    dialog->open();
}

} // namespace plotloom
