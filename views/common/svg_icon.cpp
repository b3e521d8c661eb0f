#include "views/common/svg_icon.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace plotloom {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(QString path, const QColor& ink) : m_path(std::move(path)), m_ink(ink) {}

    QIconEngine* clone() const override { return new SvgIconEngine(m_path, m_ink); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return size.boundedTo(size.transposed());
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& wanted, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize size = actualSize(wanted, mode, state);
        const double opacity = mode == QIcon::Disabled ? 0.4 : 1;
        const QString key = QString("%1 %2 %3 %4").arg(m_path, m_ink.name()).arg(size.width()).arg(opacity);
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = draw(size, opacity);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPixmap draw(QSize size, double opacity) const
    {
        QFile file(m_path);
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.setOpacity(opacity);
        QSvgRenderer(svg.replace("currentColor", m_ink.name().toLatin1())).render(&painter);
        return drawn;
    }

    QString m_path;
    QColor m_ink;
};

} // namespace

QIcon svgIcon(const QString& path, const QColor& ink)
{
    return QIcon(new SvgIconEngine(path, ink));
}

} // namespace plotloom
