#include "views/read/reader_picker.h"

#include "model/core/tr.h"
#include "model/story/style_labels.h"

namespace plotloom {

ReaderPicker::ReaderPicker(const QString& objectName) : Picker(objectName), m_list(new RosterModel(this))
{
    m_list->setContents({{Tr::tr("A new reader")}}, {});
    setModel(m_list);
}

void ReaderPicker::offer(const QStringList& types, const QStringList& styles, const Roster& players)
{
    using Kind = ReaderChoice::Kind;
    if (std::exchange(m_offered, {types, styles, players}) == m_offered) {
        return;
    }
    QList<RosterModel::Entry> entries{{Tr::tr("A new reader")}};
    m_choices = {{}};
    const auto add = [&](const QString& heading, const QString& text, const ReaderChoice& choice) {
        if (m_choices.constLast().kind != choice.kind) {
            entries += RosterModel::Entry{heading, true};
            m_choices += ReaderChoice();
        }
        entries += RosterModel::Entry{text};
        m_choices += choice;
    };
    for (int type = 0; type < types.size(); ++type) {
        add(Tr::tr("Player types"), types[type], {Kind::Type, {}, type});
    }
    for (const QString& style : styles) {
        add(Tr::tr("Simulated tastes"), Tr::tr("Simulated: %1").arg(playStyleName(style)),
            {Kind::Taste, style});
    }
    if (players.names.size() > 0) {
        entries += RosterModel::Entry{Tr::tr("Recorded readers"), true};
    }
    m_list->setContents(entries, players);
    setCurrentIndex(0);
}

void ReaderPicker::choose(const ReaderChoice& choice)
{
    setCurrentIndex(choice.kind == ReaderChoice::Kind::Recorded
                        ? m_list->rowOf(choice.name)
                        : int(std::max<qsizetype>(0, m_choices.indexOf(choice))));
}

ReaderChoice ReaderPicker::choice() const
{
    const QString player = m_list->playerAt(currentIndex());
    return player.isEmpty() ? m_choices.value(currentIndex())
                            : ReaderChoice{ReaderChoice::Kind::Recorded, player};
}

} // namespace plotloom
