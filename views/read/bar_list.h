#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace plotloom {

/// Labelled bars, one to a row, that glide to their new lengths.
class BarList : public QWidget {
public:
    struct Bar {
        QString label;
        QString figure;
        QString toolTip;
        double length = 0; ///< From 0 to 1, as is the whisker's reach to either side.
        double whisker = 0;
        bool isMarked = false;
    };

    BarList(const QString& objectName, const QColor& colour);

    /// `emptyText` stands in for an empty list.
    void setBars(const QList<Bar>& bars, const QString& emptyText);
    const QList<Bar>& bars() const { return m_bars; }
    int rowHeight() const { return fontMetrics().height() + 11; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double shownLength(qsizetype row) const;

    QColor m_colour;
    QList<Bar> m_bars;
    QList<double> m_from;
    QString m_emptyText;
    QVariantAnimation m_glide;
};

} // namespace plotloom
