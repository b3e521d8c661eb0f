#include "views/common/charts/figure_view.h"

#include "model/figure/figure_export.h"
#include "views/common/charts/figure_canvas.h"
#include "views/common/export_menu.h"
#include "views/common/focus.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStackedLayout>
#include <QToolButton>

namespace plotloom {

FigureView::FigureView(QWidget* parent)
    : QWidget(parent), m_title(makeLabel({}, theme::Text::Strong)), m_canvas(new FigureCanvas),
      m_table(new TextTableView), m_pages(new QStackedLayout),
      m_tableButton(makeToolButton("figureTable", Tr::tr("Show the numbers"), "table")),
      m_exportMenu(new QMenu(this)), m_exportButton(makeExportButton("figureExport", m_exportMenu))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    passFocusOn(this, m_canvas);
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tableButton->setCheckable(true);
    m_table->setHeadingVisible(false);
    QHBoxLayout* heading = rowOf({m_title, m_tableButton, m_exportButton});
    heading->setContentsMargins(theme::gap, 4, 4, 0);
    heading->setSpacing(0);
    heading->setStretch(0, 1);
    QVBoxLayout* column = stackIn(this);
    column->addLayout(heading);
    column->addLayout(m_pages, 1);
    // Only now: a stack without a parent would show its first page as a window, which takes the focus.
    m_pages->addWidget(m_canvas);
    m_pages->addWidget(m_table);

    addFigureExportEntries(
        m_exportMenu, [this] { return figure().title; }, [this](const QString& path) { exportTo(path); });
    m_exportMenu->addSeparator();
    m_exportMenu->addAction(Tr::tr("Copy the picture"), this, [this] {
        QApplication::clipboard()->setImage(m_canvas->image());
        tellStatusBar(this, Tr::tr("Copied the picture."));
    });
    m_tableButton->setEnabled(false);
    m_exportButton->setEnabled(false);

    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_canvas, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        if (hasData(figure())) {
            m_exportMenu->popup(m_canvas->mapToGlobal(place));
        }
    });
    connect(m_tableButton, &QToolButton::toggled, this, &FigureView::showTable);
    connect(m_canvas, &FigureCanvas::picked, this, &FigureView::picked);
    connect(m_canvas, &FigureCanvas::lassoed, this, &FigureView::lassoed);
}

void FigureView::setFigure(const Figure& figure)
{
    if (figure == m_canvas->figure()) {
        return;
    }
    m_canvas->setFigure(figure);
    m_title->setText(figure.title);
    m_exportButton->setEnabled(hasData(figure));
    m_tableButton->setEnabled(hasData(figure));
    showTable(m_tableButton->isChecked());
}

const Figure& FigureView::figure() const
{
    return m_canvas->figure();
}

void FigureView::setHeading(QWidget* heading)
{
    delete layout()->replaceWidget(m_title, heading);
    m_title->hide();
}

void FigureView::setEmptyText(const QString& text)
{
    m_canvas->setEmptyText(text);
}

void FigureView::setLassoEnabled(bool isEnabled)
{
    m_canvas->setLassoEnabled(isEnabled);
    m_canvas->setCursor(isEnabled ? Qt::CrossCursor : Qt::ArrowCursor);
}

void FigureView::setHighlighted(const QList<FigurePoint>& points)
{
    m_canvas->setHighlighted(points);
}

const QList<FigurePoint>& FigureView::highlighted() const
{
    return m_canvas->highlighted();
}

QWidget* FigureView::canvas() const
{
    return m_canvas;
}

QPointF FigureView::positionOf(const FigurePoint& point) const
{
    const FigureLayout& layout = m_canvas->arranged();
    return layout.has(point) ? layout.boundsOf(point).center() : QPointF();
}

void FigureView::exportTo(const QString& path)
{
    writeInBackground(
        this, [shown = figure(), path] { return exportFigure(shown, path); },
        [this, path] {
            announceExport(this, path);
            Q_EMIT exported(path);
        });
}

void FigureView::showTable(bool isShown)
{
    const bool showsTable = isShown && hasData(figure());
    m_table->setTable(showsTable ? tableOf(figure()) : TextTable());
    m_pages->setCurrentIndex(showsTable ? 1 : 0);
}

} // namespace plotloom
