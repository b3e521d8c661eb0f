#include "views/read/reader_picker.h"

#include "model/core/tr.h"
#include "model/story/style_labels.h"
#include "views/common/theme.h"

#include <QStandardItemModel>

namespace plotloom {

ReaderPicker::ReaderPicker(const QString& objectName) : Picker(objectName)
{
    addItem(Tr::tr("A new reader"));
}

void ReaderPicker::offer(const QStringList& types, const QStringList& styles, const Roster& players)
{
    using Kind = ReaderChoice::Kind;
    if (std::exchange(m_offered, {types, styles, players}) == m_offered) {
        return;
    }
    QStringList entries{Tr::tr("A new reader")};
    QList<int> headings;
    m_choices = {{}};
    const auto add = [&](const QString& heading, const QString& text, const ReaderChoice& choice) {
        if (m_choices.constLast().kind != choice.kind) {
            headings += int(entries.size());
            entries += QString("— %1 —").arg(heading);
            m_choices += ReaderChoice();
        }
        entries += text;
        m_choices += choice;
    };
    for (int type = 0; type < types.size(); ++type) {
        add(Tr::tr("Player types"), types[type], {Kind::Type, {}, type});
    }
    for (const QString& style : styles) {
        add(Tr::tr("Simulated tastes"), Tr::tr("Simulated: %1").arg(playStyleName(style)),
            {Kind::Taste, style});
    }
    const QString recorded = Tr::tr("Recorded readers");
    for (const QString& name : players.names.names()) {
        add(recorded, players.simulated.contains(name) ? Tr::tr("%1 (simulated)").arg(name) : name,
            {Kind::Recorded, name});
    }
    clear();
    addItems(entries);
    for (const int row : std::as_const(headings)) {
        QStandardItem* heading = static_cast<QStandardItemModel*>(model())->item(row);
        heading->setEnabled(false);
        heading->setFont(theme::font(theme::Text::Small));
        heading->setTextAlignment(Qt::AlignCenter);
    }
}

void ReaderPicker::choose(const ReaderChoice& choice)
{
    setCurrentIndex(int(std::max<qsizetype>(0, m_choices.indexOf(choice))));
}

} // namespace plotloom
