#include "views/players/filter_bar.h"

#include "views/common/live_line.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace plotloom {
namespace {

using Entries = QList<std::pair<QString, QVariant>>;

QLineEdit* makeBoundField(const QString& objectName, const QString& accessibleName,
                          const QString& placeholder)
{
    QLineEdit* field = named(new QLineEdit, objectName, accessibleName);
    field->setPlaceholderText(placeholder);
    field->setToolTip(accessibleName);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[-+.,0-9eE]*"), field));
    field->setFixedWidth(52);
    return field;
}

QComboBox* makeFilterChoice(const QString& objectName, const QString& accessibleName)
{
    QComboBox* choice = named(new Picker(objectName), objectName, accessibleName);
    choice->setMinimumContentsLength(8);
    choice->setToolTip(accessibleName);
    return choice;
}

/// The first entry asks for nothing. With a single other one there is no choice to make.
void offerEntries(QComboBox* choice, const QString& all, const Entries& entries)
{
    const QVariant chosen = choice->currentData();
    choice->clear();
    choice->addItem(all);
    for (const auto& [text, value] : entries.size() > 1 ? entries : Entries()) {
        choice->addItem(text, value);
    }
    choice->setCurrentIndex(chosen.isValid() ? std::max(0, choice->findData(chosen)) : 0);
    choice->setVisible(choice->count() > 1);
}

template <typename Value>
std::optional<Value> choiceIn(const QComboBox* choice)
{
    return choice->currentIndex() > 0 ? std::optional(choice->currentData().value<Value>()) : std::nullopt;
}

void showChip(QPushButton* chip, const QString& text)
{
    chip->setText(' ' + excerpt(text, 20).replace('&', "&&"));
    chip->setVisible(!text.isEmpty());
}

} // namespace

FilterBar::FilterBar(const QList<QWidget*>& trailing)
    : m_search(named(new QLineEdit, "rowSearch", Tr::tr("Search the rows"))),
      m_lowest(
          makeBoundField("lowestValue", Tr::tr("The lowest rating or performance to show"), Tr::tr("min"))),
      m_highest(
          makeBoundField("highestValue", Tr::tr("The highest rating or performance to show"), Tr::tr("max"))),
      m_origin(makeFilterChoice("rowOrigin", Tr::tr("People or simulated players"))),
      m_use(makeFilterChoice("rowUse", Tr::tr("Used or excluded rows"))),
      m_measure(makeFilterChoice("rowMeasure", Tr::tr("Measure"))),
      m_source(makeFilterChoice("rowSource", Tr::tr("The table that rows came from"))),
      m_playersChip(makeButton("playersFilter", {}, "x-lg")),
      m_passageChip(makeButton("passageFilter", {}, "x-lg"))
{
    m_search->setPlaceholderText(Tr::tr("Search players, passages and tasks"));
    m_search->setClearButtonEnabled(true);

    for (QLineEdit* field : {m_search, m_lowest, m_highest}) {
        leaveUndoToDocument(field);
        connect(field, &QLineEdit::textChanged, this, &FilterBar::changed);
    }
    for (QComboBox* choice : {m_origin, m_use, m_measure, m_source}) {
        connect(choice, &QComboBox::activated, this, &FilterBar::changed);
    }
    for (QPushButton* chip : {m_playersChip, m_passageChip}) {
        chip->setToolTip(Tr::tr("Take this filter off"));
    }
    connect(m_playersChip, &QPushButton::clicked, this, [this] { keepToPlayers(std::nullopt); });
    connect(m_passageChip, &QPushButton::clicked, this, [this] { keepToPassage({}, {}); });

    QHBoxLayout* choices = rowOf({m_search, m_lowest, m_highest, m_origin, m_measure, m_source, m_use});
    choices->setStretch(0, 1);
    QHBoxLayout* second = rowOf(QList<QWidget*>{m_playersChip, m_passageChip} + trailing);
    second->setStretch(2, 1);
    QVBoxLayout* layout = stackIn(this, theme::smallGap + 2, theme::smallGap);
    layout->addLayout(choices);
    layout->addLayout(second);
    offerEntries(m_use, Tr::tr("All rows"), {{Tr::tr("Used"), false}, {Tr::tr("Excluded"), true}});
    reset();
}

void FilterBar::offer(const analysis::DataRows& data, const QStringList& measures)
{
    const qsizetype simulated = data.players.simulated.size();
    offerEntries(m_origin, Tr::tr("Everyone"),
                 simulated == 0 || simulated == data.players.names.size()
                     ? Entries()
                     : Entries{{Tr::tr("People"), false}, {Tr::tr("Simulated"), true}});
    Entries entries;
    for (const QString& measure : measures) {
        entries.emplace_back(measure.isEmpty() ? Tr::tr("performance") : measure, measure);
    }
    offerEntries(m_measure, Tr::tr("All measures"), entries);
    entries.clear();
    for (const analysis::DataRows::Source& source : data.sources) {
        entries.emplace_back(source.name, source.id.value);
    }
    offerEntries(m_source, Tr::tr("All tables"), entries);
}

void FilterBar::reset()
{
    const QSignalBlocker quiet(this);
    for (QLineEdit* field : {m_search, m_lowest, m_highest}) {
        field->clear();
    }
    m_use->setCurrentIndex(0);
    offer({}, {});
    keepToPlayers(std::nullopt);
    keepToPassage({}, {});
}

analysis::RowFilter FilterBar::filter() const
{
    return {.isSimulated = choiceIn<bool>(m_origin),
            .isExcluded = choiceIn<bool>(m_use),
            .players = m_players,
            .search = m_search->text(),
            .lastPassage = m_passage,
            .lowest = typedNumber(m_lowest->text()),
            .highest = typedNumber(m_highest->text()),
            .measure = choiceIn<QString>(m_measure),
            .source = {m_source->currentData().toLongLong()}};
}

void FilterBar::keepToPlayers(const std::optional<QStringList>& players)
{
    m_players = players;
    const QStringList names = players.value_or(QStringList());
    showChip(m_playersChip,
             names.size() > 1 ? Tr::tr("%Ln player(s)", nullptr, int(names.size())) : names.value(0));
    Q_EMIT changed();
}

void FilterBar::keepToPassage(const PlotPoint& passage, const QString& name)
{
    m_passage = passage;
    showChip(m_passageChip, name);
    Q_EMIT changed();
}

} // namespace plotloom
