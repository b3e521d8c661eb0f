#pragma once

#include "model/drama/reading.h"

namespace plotloom {

/// What can be said of a reading as it stands, for someone who watches the drama manager at work.
struct ReadingNotes {
    struct Option {
        PassageId passage;
        QString label;
        Prediction next;  ///< For the story so far once that passage is told.
        Prediction story; ///< For the best whole story that way.
        QString ending;   ///< That story's.
        /// To follow the label, such as " (secret, already read)". It says why an option is put lower.
        QString remarks;
    };

    QList<Option> ahead; ///< The best first, or in the passage's order if nothing is personalised.
    Story plan;          ///< After any rating of the last step.
    Prediction planned;
    QString why; ///< The last step was taken.
    /// For each step, the label of the choice that led to it. Empty where that says no more than its name.
    QStringList choices;
    std::vector<double> mixture;

    static ReadingNotes of(const Reading& reading);
};

/// Such as "4.20 ± 0.35".
QString describe(const Prediction& prediction);

} // namespace plotloom
