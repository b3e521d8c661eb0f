#include "views/write/minimap.h"

#include "model/core/tr.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace plotloom {

Minimap::Minimap(GraphView& graph) : QWidget(&graph), m_graph(graph)
{
    setObjectName("minimap");
    setAccessibleName(Tr::tr("Map of the book"));
    setToolTip(Tr::tr("The whole book. Click or drag to go there."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    connect(&graph, &GraphView::viewportChanged, this, &Minimap::place);
    connect(&graph, &GraphView::sceneChanged, this, [this] {
        m_book = {};
        place();
    });
}

void Minimap::place()
{
    const QRectF bounds = m_graph.scene().bounds();
    const QSize size = bounds.size().scaled(150, 150, Qt::KeepAspectRatio).toSize().expandedTo({64, 64});
    setGeometry(
        {m_graph.rect().bottomRight() - QPoint(size.width() + theme::gap, size.height() + theme::gap), size});
    setVisible(!bounds.isEmpty() && !m_graph.viewport().visible().contains(bounds));
    update();
}

QTransform Minimap::mapping() const
{
    constexpr double margin = 6;
    const QRectF bounds = m_graph.scene().bounds();
    return QTransform::fromTranslate(margin, margin)
        .scale((width() - 2 * margin) / bounds.width(), (height() - 2 * margin) / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

QPixmap Minimap::drawBook() const
{
    QPixmap picture(size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(theme::colours().surface);
    QPainter painter(&picture);
    const QTransform toMap = mapping();
    const QColor ink = theme::mix(theme::colours().surface, theme::colours().faint, 0.6);
    for (int node = 0; node < m_graph.scene().book().passages.size(); ++node) {
        const QRectF card = toMap.mapRect(m_graph.scene().card(node));
        painter.fillRect(QRect(card.topLeft().toPoint(), card.size().toSize().expandedTo({1, 1})), ink);
    }
    painter.setPen(theme::colours().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    return picture;
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_book.isNull()) {
        m_book = drawBook();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_book);
    QColor wash = theme::colours().accent;
    wash.setAlphaF(0.15F);
    painter.setPen(theme::colours().accent);
    painter.setBrush(wash);
    painter.drawRect(mapping().mapRect(m_graph.viewport().visible()).adjusted(-1, -1, 1, 1) &
                     QRectF(rect().adjusted(0, 0, -1, -1)));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    m_graph.centreOn(mapping().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton) {
        mousePressEvent(event);
    }
}

} // namespace plotloom
