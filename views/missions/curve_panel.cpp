#include "views/missions/curve_panel.h"

#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QSignalBlocker>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <cmath>

namespace plotloom {
namespace {

enum KeyColumn { PositionColumn, PerformanceColumn, SegmentColumn };

class SegmentDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* box = new QComboBox(parent);
        box->addItems(segmentTitles());
        connect(box, &QComboBox::activated, this,
                [delegate = const_cast<SegmentDelegate*>(this), box] { Q_EMIT delegate->commitData(box); });
        return box;
    }
};

QIcon pictureOf(const CurveKeys& keys)
{
    QPixmap picture(64, 40);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::colours().accent, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform(58, 0, 0, -36, 3, 39).map(QPolygonF(outlineOf({.keys = keys}))));
    painter.end();
    return picture;
}

QString numberToType(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 6);
}

} // namespace

CurvePanel::CurvePanel()
    : m_form(new QFormLayout), m_kind(named(new QComboBox, "curveKind", Tr::tr("Targets"))),
      m_measure(named(new QComboBox, "curveMeasure", Tr::tr("Measure"))),
      m_keys(named(new QTableWidget(0, 3), "curveKeys", Tr::tr("The curve's points"))),
      m_remove(makeButton("removeKey", Tr::tr("Delete point"), "trash"))
{
    m_kind->addItems({Tr::tr("The same for everyone"), Tr::tr("Relative to each player")});
    m_kind->setToolTip(
        Tr::tr("An absolute curve gives performances. A relative one runs from 0%, the lowest that a "
               "player can be brought to, to 100%, the highest."));
    m_measure->setToolTip(Tr::tr("Which of the play log's measures the curve is drawn in"));
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(Tr::tr("Targets"), m_kind);
    m_form->addRow(Tr::tr("Measure"), m_measure);
    setUpTable();
    QPushButton* add = makeButton("addKey", Tr::tr("Add point"), "plus-lg");

    QVBoxLayout* column = stackIn(this, theme::gap, theme::smallGap + 2);
    column->addWidget(makeHint(Tr::tr("Give this curve a ready-made shape:")));
    column->addLayout(makePresets());
    column->addLayout(m_form);
    column->addWidget(m_keys, 1);
    column->addLayout(rowOf({add, m_remove, nullptr}));

    connect(add, &QPushButton::clicked, this, &CurvePanel::additionWanted);
    connect(m_remove, &QPushButton::clicked, this, &CurvePanel::removalWanted);
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        if ((index == 1) != m_curve.isRelative) {
            Q_EMIT edited(converted(m_curve, m_reach, m_scale),
                          index == 1 ? Tr::tr("Make the curve relative") : Tr::tr("Make the curve absolute"));
        }
    });
    connect(m_measure, &QComboBox::activated, this, [this] {
        Curve curve = m_curve;
        curve.measure = m_measure->currentData().toString();
        if (curve != m_curve && !curve.isRelative) {
            // Performances mean nothing on another measure's scale, but shares of the reach do.
            curve = converted(curve, m_reach, m_scale);
        }
        Q_EMIT edited(curve, Tr::tr("Change the curve's measure"));
    });
}

QLayout* CurvePanel::makePresets()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(theme::smallGap);
    for (const CurvePreset& preset : curvePresets()) {
        QPushButton* button = makeButton("preset:" + preset.id, preset.name);
        button->setIcon(pictureOf(preset.keys));
        button->setIconSize({26, 16});
        button->setProperty("role", "tile");
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(button, &QPushButton::clicked, this, [this, preset] {
            Curve curve = m_curve;
            const Curve shape{.keys = preset.keys, .isRelative = true};
            curve.keys = (curve.isRelative ? shape : converted(shape, m_reach, m_scale)).keys;
            Q_EMIT edited(curve, Tr::tr("Shape the curve as “%1”").arg(preset.name));
        });
    }
    return grid;
}

void CurvePanel::setUpTable()
{
    m_keys->verticalHeader()->hide();
    m_keys->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_keys->horizontalHeader()->setHighlightSections(false);
    m_keys->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_keys->setSelectionMode(QAbstractItemView::SingleSelection);
    m_keys->setTabKeyNavigation(false);
    m_keys->setShowGrid(false);
    m_keys->setItemDelegateForColumn(SegmentColumn, new SegmentDelegate(this));
    // Not by SelectedClicked, which drops the keys that are typed while it waits for a second click.
    connect(m_keys, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* cell) {
        if (cell->column() == SegmentColumn) {
            m_keys->editItem(cell);
        }
    });
    connect(m_keys, &QTableWidget::itemChanged, this, &CurvePanel::takeCell);
    connect(m_keys, &QTableWidget::currentCellChanged, this, [this](int row) { Q_EMIT keySelected(row); });
}

void CurvePanel::setCurve(const Curve& curve, Scale scale, const ReachBand& reach,
                          const QStringList& measures)
{
    m_scale = scale;
    m_reach = reach;
    m_kind->setCurrentIndex(curve.isRelative ? 1 : 0);
    m_measure->clear();
    m_measure->addItem(Tr::tr("The domain's own"), QString());
    for (const QString& measure : measures + QStringList(curve.measure)) {
        if (!measure.isEmpty() && m_measure->findData(measure) < 0) {
            m_measure->addItem(measure, measure);
        }
    }
    m_measure->setCurrentIndex(std::max(0, m_measure->findData(curve.measure)));
    m_form->setRowVisible(m_measure, m_measure->count() > 1);
    if (std::exchange(m_curve, curve) != curve) {
        showKeys();
    }
}

void CurvePanel::showKeys()
{
    const QSignalBlocker quiet(m_keys);
    m_keys->setHorizontalHeaderLabels({Tr::tr("Position (%)"),
                                       m_curve.isRelative ? Tr::tr("Of reach (%)") : Tr::tr("Target"),
                                       Tr::tr("To the next")});
    m_keys->setRowCount(int(m_curve.keys.size()));
    for (int row = 0; row < m_curve.keys.size(); ++row) {
        const Curve::Key& key = m_curve.keys.at(row);
        const QStringList cells{numberToType(100 * key.position),
                                numberToType(key.performance * (m_curve.isRelative ? 100 : 1)),
                                segmentTitles()[int(key.segment)]};
        for (int column = 0; column < cells.size(); ++column) {
            if (!m_keys->item(row, column)) {
                m_keys->setItem(row, column, new QTableWidgetItem);
            }
            m_keys->item(row, column)->setText(cells[column]);
            m_keys->item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
    }
    m_remove->setEnabled(m_keys->currentRow() >= 0 && m_curve.keys.size() > 1);
}

void CurvePanel::selectKey(int index)
{
    const QSignalBlocker quiet(m_keys);
    m_keys->setCurrentCell(index, std::max(0, m_keys->currentColumn()));
    m_remove->setEnabled(index >= 0 && m_curve.keys.size() > 1);
}

void CurvePanel::startTyping()
{
    m_keys->setFocus();
    m_keys->setCurrentCell(std::max(0, m_keys->currentRow()), PerformanceColumn);
    m_keys->editItem(m_keys->currentItem());
}

void CurvePanel::takeCell(const QTableWidgetItem* cell)
{
    Curve curve = m_curve;
    Curve::Key& key = curve.keys[cell->row()];
    const bool isShare = cell->column() == PositionColumn || curve.isRelative;
    const Scale allowed = isShare ? Scale{0, 100} : m_scale;
    const auto number = typedNumber(cell->text());
    if (cell->column() == SegmentColumn) {
        key.segment = Curve::Segment(std::max<qsizetype>(0, segmentTitles().indexOf(cell->text())));
    } else if (number && allowed.clamp(*number) == *number) {
        (cell->column() == PositionColumn ? key.position : key.performance) = *number / (isShare ? 100 : 1);
    } else {
        Q_EMIT refused(
            Tr::tr("“%1” is not a number from %2 to %3.")
                .arg(excerpt(cell->text()), numberToType(allowed.low), numberToType(allowed.high)));
        showKeys();
        return;
    }
    const Curve::Key typed = key;
    std::ranges::stable_sort(curve.keys, {}, &Curve::Key::position);
    showKeys();
    Q_EMIT edited(curve, Tr::tr("Edit curve"));
    Q_EMIT keySelected(int(curve.keys.indexOf(typed)));
}

} // namespace plotloom
