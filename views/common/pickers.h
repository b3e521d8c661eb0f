#pragma once

#include "views/common/roster_model.h"

#include <QComboBox>

namespace plotloom {

/// A combo box whose width does not depend on its entries, which are users' names for things.
class Picker : public QComboBox {
public:
    explicit Picker(const QString& objectName);

    /// Lists things by name with their ids, after an entry for id 0 if `noneText` is given.
    template <typename Thing, typename ThingId>
    void list(const QList<Thing>& things, ThingId current, const QString& noneText = {})
    {
        clear();
        if (!noneText.isEmpty()) {
            addItem(noneText, qint64(0));
        }
        for (const Thing& thing : things) {
            addItem(thing.name, thing.id.value);
        }
        setCurrentIndex(std::max(0, findData(current.value)));
    }

    qint64 currentId() const { return currentData().toLongLong(); }

    /// The list is as wide as its entries, within reason.
    void showPopup() override;

protected:
    /// A text that is too long ends in an ellipsis.
    void paintEvent(QPaintEvent* event) override;
};

/// Recorded players, with the simulated ones marked, after an entry for someone new.
class PlayerPicker : public Picker {
public:
    PlayerPicker(const QString& objectName, QString newcomerText);

    /// Keeps the chosen player if they are still there.
    void setPlayers(const Roster& players);
    void choose(const QString& player);

    /// Empty for someone new.
    QString player() const { return m_list->playerAt(currentIndex()); }
    bool isSimulated(const QString& player) const { return m_list->players().simulated.contains(player); }

private:
    QString m_newcomerText;
    RosterModel* m_list;
};

} // namespace plotloom
