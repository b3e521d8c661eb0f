#include "views/read/bar_list.h"

#include "views/common/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace plotloom {

BarList::BarList(const QString& objectName, const QColor& colour) : m_colour(colour)
{
    setObjectName(objectName);
    setFont(theme::font(theme::Text::Small));
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(350);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BarList::setBars(const QList<Bar>& bars, const QString& emptyText)
{
    QList<double> from;
    QStringList spoken;
    for (const Bar& bar : bars) {
        const qsizetype row =
            std::ranges::find(std::as_const(m_bars), bar.label, &Bar::label) - m_bars.cbegin();
        from += row < m_bars.size() ? shownLength(row) : bar.length;
        spoken += bar.label + ": " + bar.figure;
    }
    m_bars = bars;
    m_from = from;
    m_emptyText = emptyText;
    setAccessibleDescription(bars.isEmpty() ? emptyText : spoken.join('\n'));
    setMinimumHeight(rowHeight() * int(std::max<qsizetype>(2, bars.size())));
    m_glide.stop();
    m_glide.start();
    update();
}

double BarList::shownLength(qsizetype row) const
{
    return std::lerp(m_from[row], m_bars[row].length, m_glide.currentValue().toDouble());
}

bool BarList::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = m_bars.value(help->pos().y() / rowHeight()).toolTip;
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void BarList::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double thickness = 5;
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.faint);
    if (m_bars.isEmpty()) {
        painter.drawText(rect(), Qt::TextWordWrap, m_emptyText);
    }
    for (int row = 0; const Bar& bar : std::as_const(m_bars)) {
        const QRect line(0, row * rowHeight(), width(), fontMetrics().height());
        const int room = width() - fontMetrics().horizontalAdvance(bar.figure) - theme::gap;
        painter.setPen(bar.isMarked ? colours.text : colours.faint);
        painter.drawText(line, Qt::AlignLeft,
                         fontMetrics().elidedText(bar.label.simplified(), Qt::ElideRight, room));
        painter.drawText(line, Qt::AlignRight, bar.figure);

        const QRectF track(0, line.bottom() + 2, width(), thickness);
        const double length = shownLength(row++);
        QColor fill = m_colour;
        fill.setAlphaF(bar.isMarked ? 1 : 0.5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.border);
        painter.drawRoundedRect(track, 2, 2);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(length * width(), thickness)), 2, 2);
        if (bar.whisker > 0) {
            const auto xOf = [&](double share) { return std::clamp(share * width(), 1.0, width() - 1.0); };
            const double left = xOf(length - bar.whisker);
            const double right = xOf(length + bar.whisker);
            painter.setPen(QPen(colours.text, 1.2));
            painter.drawLines({QLineF(left, track.center().y(), right, track.center().y()),
                               QLineF(left, track.top() - 1, left, track.bottom() + 1),
                               QLineF(right, track.top() - 1, right, track.bottom() + 1)});
        }
    }
}

} // namespace plotloom
