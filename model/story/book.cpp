#include "model/story/book.h"

#include "model/core/name_table.h"

namespace plotloom {

QJsonObject styleLabelToJson(const StyleLabel& label)
{
    QJsonObject json;
    for (const auto& [style, weight] : label.asKeyValueRange()) {
        json[style] = weight;
    }
    return json;
}

StyleLabel styleLabelFromJson(const QJsonObject& json)
{
    StyleLabel label;
    for (const QString& style : json.keys()) {
        label[style] = json[style].toDouble();
    }
    return label;
}

int Book::indexOf(PassageId passage) const
{
    const auto found = std::ranges::lower_bound(passages, passage, {}, &Passage::id);
    return found != passages.end() && found->id == passage ? int(found - passages.begin()) : noIndex;
}

const Passage* Book::find(PassageId passage) const
{
    const int index = indexOf(passage);
    return index == noIndex ? nullptr : &passages[index];
}

QHash<QString, PassageId> Book::idsByName() const
{
    QHash<QString, PassageId> ids;
    for (const Passage& passage : passages) {
        ids.insert(passage.name, passage.id);
    }
    return ids;
}

QString Book::nameOf(PassageId passage) const
{
    const Passage* found = find(passage);
    return found ? found->name : deleted.value(passage);
}

PassageId Book::unusedId() const
{
    const PassageId last = std::max(passages.isEmpty() ? PassageId() : passages.last().id,
                                    deleted.isEmpty() ? PassageId() : deleted.lastKey());
    return {last.value + 1};
}

PassageId Book::add(Passage passage)
{
    passage.id = unusedId();
    passages += std::move(passage);
    return passages.constLast().id;
}

void Book::resolveChoices()
{
    const auto ids = idsByName();
    for (Passage& passage : passages) {
        for (Choice& choice : passage.choices) {
            choice.to = ids.value(choice.target);
        }
    }
}

} // namespace plotloom
