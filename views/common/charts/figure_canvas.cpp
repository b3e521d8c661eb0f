#include "views/common/charts/figure_canvas.h"

#include "model/core/tr.h"
#include "model/figure/figure_painting.h"
#include "model/figure/figure_picking.h"
#include "model/figure/figure_text.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace plotloom {
namespace {

FigureStyle screenStyle()
{
    const theme::Colours& colours = theme::colours();
    const auto rgbOf = [](const QColor& colour) { return colour.rgb() & 0xFFFFFF; };
    const QFontInfo font(theme::font(theme::Text::Small));
    return {.paper = rgbOf(colours.surface),
            .ink = rgbOf(colours.text),
            .faint = rgbOf(colours.faint),
            .grid = rgbOf(theme::mix(colours.surface, colours.border, 0.55)),
            .fontFamilies = font.family() + ", sans-serif",
            .fontSize = double(std::max(font.pixelSize(), 11)),
            .showsTitle = false};
}

} // namespace

FigureCanvas::FigureCanvas() : m_emptyText(Tr::tr("There is nothing to show yet."))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(Tr::tr("Chart"));
}

void FigureCanvas::setFigure(const Figure& figure)
{
    m_figure = figure;
    m_layout.reset();
    m_current.reset();
    setAccessibleName(describeFigure(figure));
    setAccessibleDescription(Tr::tr("Arrow keys go from point to point."));
    setHighlighted({});
}

void FigureCanvas::setEmptyText(const QString& text)
{
    m_emptyText = text;
    update();
}

void FigureCanvas::setHighlighted(const QList<FigurePoint>& points)
{
    if (m_highlighted != points) {
        m_highlighted = points;
        m_image = {};
    }
    update();
}

const FigureLayout& FigureCanvas::arranged() const
{
    if (!m_layout || m_layout->size != size()) {
        m_layout = layOutFigure(m_figure, size(), screenStyle());
        m_image = {};
    }
    return *m_layout;
}

const QImage& FigureCanvas::image() const
{
    const FigureLayout& layout = arranged();
    if (m_image.isNull() || m_image.devicePixelRatio() != devicePixelRatio()) {
        m_image = QImage((size() + QSize(1, 1)) * devicePixelRatio(), QImage::Format_RGB32);
        m_image.setDevicePixelRatio(devicePixelRatio());
        paintFigure(layout, m_highlighted, {m_image.bits(), m_image.size(), m_image.bytesPerLine()},
                    devicePixelRatio());
    }
    return m_image;
}

void FigureCanvas::paintEvent(QPaintEvent* /*event*/)
{
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    if (hasData(m_figure)) {
        painter.drawImage(0, 0, image());
    } else {
        painter.fillRect(rect(), colours.surface);
        painter.setPen(colours.faint);
        painter.drawText(rect().adjusted(theme::largeGap, 0, -theme::largeGap, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(colours.accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_current) {
        const QRectF bounds = arranged().boundsOf(*m_current);
        for (const QPen& pen : {QPen(colours.surface, 3.5), QPen(colours.text, 1.5)}) {
            painter.setPen(pen);
            bounds.isNull() ? painter.drawEllipse(bounds.center(), 8, 8) : painter.drawRect(bounds);
        }
    }
    if (m_isDragging) {
        paintLasso(painter);
    }
}

void FigureCanvas::paintLasso(QPainter& painter) const
{
    QColor wash = theme::colours().accent;
    wash.setAlphaF(0.12F);
    painter.setPen(QPen(theme::colours().text, 1, Qt::DashLine));
    painter.setBrush(wash);
    if (m_figure.heat) {
        painter.drawRect(QRectF(m_trail.first(), m_trail.last()).normalized());
    } else {
        painter.drawPolygon(QPolygonF(m_trail), Qt::WindingFill);
    }
}

void FigureCanvas::setCurrent(std::optional<FigurePoint> point)
{
    if (std::exchange(m_current, point) == point) {
        return;
    }
    update();
    if (!point) {
        QToolTip::hideText();
        return;
    }
    const QString text = describePoint(m_figure, *point);
    setAccessibleDescription(text);
    QToolTip::showText(mapToGlobal(arranged().boundsOf(*point).center().toPoint() + QPoint(8, 0)),
                       "<p style='white-space: pre'>" + markupText(text) + "</p>", this);
}

void FigureCanvas::select(QList<FigurePoint> points, bool isAdded)
{
    if (isAdded) {
        points += m_highlighted;
        std::ranges::sort(points);
        points.erase(std::unique(points.begin(), points.end()), points.end());
    }
    setHighlighted(points);
    Q_EMIT lassoed(points);
}

void FigureCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && hasData(m_figure)) {
        m_trail = {event->position()};
    }
}

void FigureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isLassoEnabled && !m_trail.isEmpty()) {
        m_trail += event->position();
        m_isDragging = m_isDragging || (m_trail.last() - m_trail.first()).manhattanLength() >=
                                           QApplication::startDragDistance();
        update();
    }
    setCurrent(m_isDragging ? std::nullopt : pointAt(arranged(), event->position()));
}

void FigureCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_trail.isEmpty()) {
        return;
    }
    const QList<QPointF> trail = std::exchange(m_trail, {}) << event->position();
    const bool isAdded = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<FigurePoint> point = pointAt(arranged(), event->position());
    if (std::exchange(m_isDragging, false)) {
        select(pointsInside(arranged(), trail), isAdded);
    } else if (point && !(isAdded && m_isLassoEnabled)) {
        Q_EMIT picked(*point);
    } else if (m_isLassoEnabled) {
        select(point ? QList<FigurePoint>{*point} : QList<FigurePoint>(), isAdded);
    }
}

void FigureCanvas::leaveEvent(QEvent* /*event*/)
{
    setCurrent(std::nullopt);
}

void FigureCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int right = int(key == Qt::Key_Right) - int(key == Qt::Key_Left);
    const int down = int(key == Qt::Key_Down) - int(key == Qt::Key_Up);
    if (right != 0 || down != 0) {
        setCurrent(pointBeside(arranged(), m_current, right, down));
    } else if (m_current && m_isLassoEnabled && key == Qt::Key_Space) {
        select({*m_current}, true);
    } else if (m_current && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT picked(*m_current);
    } else if (m_isLassoEnabled && key == Qt::Key_Escape) {
        m_trail.clear();
        m_isDragging = false;
        select({}, false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace plotloom
