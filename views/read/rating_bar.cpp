#include "views/read/rating_bar.h"

#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QLocale>

namespace plotloom {
namespace {

/// Each whole number of a short scale, else five even steps.
QList<double> ratingsOn(Scale scale)
{
    const double span = scale.high - scale.low;
    const bool isShort = span <= 6 && span == std::trunc(span) && scale.low == std::trunc(scale.low);
    const int steps = isShort ? int(span) : 4;
    QList<double> ratings{scale.low};
    for (int step = 1; step <= steps; ++step) {
        ratings += scale.fromUnit(double(step) / steps);
    }
    return ratings;
}

} // namespace

RatingBar::RatingBar() : m_row(new QHBoxLayout)
{
    QPushButton* skip = makeButton("skipRating", Tr::tr("Skip"));
    skip->setToolTip(Tr::tr("Go on without rating"));
    connect(skip, &QPushButton::clicked, this, [this] { Q_EMIT answered(std::nullopt); });
    m_row->addWidget(makeHint(Tr::tr("Dull")));
    m_row->addWidget(makeHint(Tr::tr("Gripping")));
    m_row->addStretch();
    m_row->addWidget(skip);

    QVBoxLayout* layout = stackIn(this, 0, theme::smallGap + 2);
    layout->addWidget(makeLabel(Tr::tr("How do you like the story so far?"), theme::Text::Strong));
    layout->addLayout(m_row);
}

void RatingBar::setScale(Scale scale)
{
    if (std::exchange(m_scale, scale) == scale) {
        return;
    }
    qDeleteAll(std::exchange(m_buttons, {}));
    for (const double rating : ratingsOn(scale)) {
        const QString text = QLocale().toString(rating, 'g', 3);
        QPushButton* button = makeButton("rate" + QString::number(m_buttons.size() + 1), text);
        button->setIcon(theme::icon("star-fill", theme::colours().contrast));
        button->setAccessibleName(Tr::tr("Rate %1").arg(text));
        if (text.size() == 1) {
            button->setShortcut(QKeySequence(text));
            button->setToolTip(Tr::tr("Or press %1").arg(text));
        }
        connect(button, &QPushButton::clicked, this, [this, rating] { Q_EMIT answered(rating); });
        m_buttons += button;
        m_row->insertWidget(int(m_buttons.size()), button);
    }
}

} // namespace plotloom
