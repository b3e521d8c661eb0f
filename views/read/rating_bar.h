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
    /// The suffix ends the names of its buttons.
    explicit RatingBar(QString suffix);

    void setScale(Scale scale);
    /// Offers to have a simulated reader rate, in place of going on without a rating.
    void setSimulated(bool isSimulated);
    /// Whether digits give ratings.
    void setHasKeys(bool hasKeys);

Q_SIGNALS:
    void rated(double rating);
    void skipped();
    void endWanted();

private:
    QString m_suffix;
    std::optional<Scale> m_scale;
    bool m_hasKeys = true;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
    QPushButton* m_skip;
};

} // namespace plotloom
