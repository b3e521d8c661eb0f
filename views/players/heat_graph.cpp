#include "views/players/heat_graph.h"

#include "model/figure/figure_export.h"
#include "views/common/export_menu.h"
#include "views/common/graph/graph_view.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/players/linked_view.h"

#include <QFileInfo>
#include <QMenu>
#include <QStackedLayout>
#include <QToolButton>

namespace plotloom {
namespace {

using analysis::PointValues;

/// The numbers of one book's passages as the graph takes them.
struct Colouring {
    QHash<PassageId, double> heat;
    QHash<PassageId, QString> labels;
    QString key;
};

QString labelOfHeat(const PointValues& numbers, std::optional<double> value)
{
    if (!numbers.scale && !numbers.isDifference) {
        return analysis::shortNumber(value.value_or(0));
    }
    if (!value) {
        return Tr::tr("no data");
    }
    return numbers.isDifference ? analysis::signedNumber(*value) : twoDecimals(*value);
}

Colouring colouringOf(const Book& book, const PointValues& numbers)
{
    QHash<PassageId, double> own;
    double most = 0;
    for (const auto& [point, value] : numbers.values.asKeyValueRange()) {
        if (point.book == book.id && book.find(point.passage)) {
            own.insert(point.passage, value);
            most = std::max(most, std::abs(value));
        }
    }
    Colouring colouring;
    for (const Passage& passage : book.passages) {
        const auto value = own.contains(passage.id) ? std::optional(own[passage.id]) : std::nullopt;
        double& heat = colouring.heat[passage.id];
        if (value && numbers.scale) {
            heat = numbers.scale->toUnit(*value);
        } else if (value && most > 0) {
            // Differences take the colours of the heat maps. An opening has many times the ratings of an
            // ending.
            heat = numbers.isDifference ? -*value / most : std::log1p(*value) / std::log1p(most);
        }
        colouring.labels.insert(passage.id, labelOfHeat(numbers, value));
    }
    if (numbers.isDifference) {
        colouring.key =
            Tr::tr("%1: orange (+) where the first likes a passage more, blue (−) where the second does.")
                .arg(numbers.title);
    } else if (numbers.scale) {
        colouring.key = Tr::tr("%1: the predicted rating, from %2 (grey) to %3 (full blue).")
                            .arg(numbers.title, analysis::shortNumber(numbers.scale->low),
                                 analysis::shortNumber(numbers.scale->high));
    } else {
        colouring.key = Tr::tr("%1: %L2 of %L3 passages are rated. Click one to see its rows.")
                            .arg(numbers.title)
                            .arg(own.size())
                            .arg(book.passages.size());
    }
    return colouring;
}

} // namespace

HeatGraph::HeatGraph(Studio& studio, const QString& name, const QList<QWidget*>& controls)
    : m_studio(studio), m_book(new Picker(name + "Book")),
      m_asBars(makeToolButton(name + "AsBars", Tr::tr("Show as bars"), "bar-chart")),
      m_export(makeExportButton(name + "Export", new QMenu(this))), m_controls(new QWidget),
      m_key(makeHint()), m_graph(new GraphView(name + "Graph", GraphView::Mode::Select)),
      m_bars(new LinkedView(studio, name + "Bars", Tr::tr("Bars"))), m_pages(new QStackedLayout),
      m_counting(studio.jobs(), 0),
      m_recount(this,
                [this] {
                    m_counting.request([recipe = m_recipe](Progress& /*progress*/) { return recipe(); },
                                       [this](const PointValues& numbers) {
                                           m_numbers = numbers;
                                           present();
                                       });
                }),
      m_repaint(this, [this] { present(); })
{
    m_book->setAccessibleName(Tr::tr("Book"));
    m_book->setMinimumContentsLength(15);
    m_asBars->setCheckable(true);
    m_key->setObjectName(name + "Key");
    m_key->setFont(theme::font(theme::Text::Small));
    QVBoxLayout* above = stackIn(m_controls, theme::smallGap, theme::smallGap / 2);
    QHBoxLayout* row = rowOf(QList<QWidget*>{m_book} + controls);
    above->addLayout(row);
    if (controls.isEmpty()) {
        row->addWidget(m_key, 1);
    } else {
        row->addStretch();
        above->addWidget(m_key);
    }
    row->addWidget(m_asBars);
    row->addWidget(m_export);
    addFigureExportEntries(
        m_export->menu(), [this] { return m_numbers.title; },
        [this](const QString& path) { exportTo(path); });
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(m_controls);
    layout->addLayout(m_pages, 1);
    // Only now, or the first page would open as a window of its own.
    m_pages->addWidget(m_graph);
    m_pages->addWidget(m_bars);

    Selection& selection = studio.selection();
    connect(m_asBars, &QToolButton::toggled, this, &HeatGraph::present);
    connect(m_book, &QComboBox::activated, this,
            [this, &selection] { selection.select(BookId{m_book->currentId()}); });
    connect(&selection, &Selection::passageChanged, this, [this] { m_repaint.request(); });
    connect(m_graph, &GraphView::passageSelected, this, [this, &selection](PassageId passage) {
        const BookId book = m_graph->scene().book().id;
        selection.select(book, passage);
        Q_EMIT passagePicked(passage ? PlotPoint{book, passage} : PlotPoint());
    });
}

void HeatGraph::setRecipe(const analysis::Items& items, const std::function<PointValues()>& recipe)
{
    m_items = items;
    m_recipe = recipe;
    m_recount.request();
}

void HeatGraph::exportTo(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_studio.run(Tr::tr("Exporting %1").arg(name),
                 [numbers = m_numbers, book = m_graph->scene().book(), path, name](const Project& /*project*/,
                                                                                   Progress& /*progress*/) {
                     return exportFigure(analysis::graphOf(numbers, book).figure, path).map([&] {
                         return Outcome{{}, Tr::tr("Exported %1.").arg(name)};
                     });
                 });
}

void HeatGraph::present()
{
    // The bars have a button of their own.
    m_export->setEnabled(!m_asBars->isChecked());
    const Book* book = m_items.hasStories() ? m_studio.currentBook() : nullptr;
    m_controls->setVisible(book != nullptr);
    m_pages->setCurrentIndex(book && !m_asBars->isChecked() ? 0 : 1);
    m_key->setText({});
    m_bars->setRecipe([numbers = m_numbers, items = m_items, id = book ? book->id : BookId()](
                          Progress& /*progress*/) { return analysis::barsOf(numbers, items, id); });
    if (!book) {
        return;
    }
    m_book->list(m_studio.project().books, book->id);
    const bool isAnother = m_graph->scene().book().id != book->id;
    if (m_graph->scene().book() != *book) {
        m_graph->setBook(*book);
    }
    const Colouring colouring = colouringOf(*book, m_numbers);
    m_graph->showLabelledHeat(colouring.heat, colouring.labels);
    m_key->setText(m_asBars->isChecked() ? QString() : colouring.key);
    if (m_graph->current() != m_studio.selection().passage()) {
        m_graph->select(m_studio.selection().passage());
    }
    if (isAnother) {
        m_graph->fit();
    }
}

} // namespace plotloom
