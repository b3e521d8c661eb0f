#pragma once

#include "views/common/pickers.h"

namespace plotloom {

/// Whose stories are told.
struct ReaderChoice {
    enum class Kind { Newcomer, Type, Taste, Recorded };

    Kind kind = Kind::Newcomer;
    QString name; ///< A recorded player's, or the key of a simulated taste's play style.
    int type = 0; ///< Among the model's types.

    bool operator==(const ReaderChoice&) const = default;
};

/// A new reader, then the model's types, simulated tastes and recorded readers, each under a heading.
class ReaderPicker : public Picker {
public:
    explicit ReaderPicker(const QString& objectName);

    void offer(const QStringList& types, const QStringList& styles, const Roster& players);
    /// Falls back on a new reader if that one is not offered.
    void choose(const ReaderChoice& choice);
    ReaderChoice choice() const;

private:
    RosterModel* m_list;
    QList<ReaderChoice> m_choices; ///< Those before the recorded readers.
    std::tuple<QStringList, QStringList, Roster> m_offered;
};

} // namespace plotloom
