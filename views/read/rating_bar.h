#pragma once

#include "model/core/scale.h"

#include <QWidget>

#include <optional>

class QHBoxLayout;
class QPushButton;

namespace plotloom {

/// Asks for a rating of the story so far, on the model's own scale.
class RatingBar : public QWidget {
    Q_OBJECT

public:
    RatingBar();

    void setScale(Scale scale);

Q_SIGNALS:
    /// Nothing if the reader goes on without rating.
    void answered(std::optional<double> rating);

private:
    std::optional<Scale> m_scale;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
};

} // namespace plotloom
