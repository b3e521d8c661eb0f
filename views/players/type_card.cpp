#include "views/players/type_card.h"

#include "model/analysis/factor_tables.h"
#include "model/figure/figure_painting.h"
#include "views/common/live_line.h"
#include "views/common/widgets.h"

namespace plotloom {
namespace {

/// The type's marker on the map, so that more than colour ties the two together.
QIcon markerIcon(int type)
{
    QImage image(48, 48, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintMarker(type, {image.bits(), image.size(), image.bytesPerLine()});
    return QPixmap::fromImage(image);
}

/// A gamebook's passages are named by numbers, which say nothing of what a type likes.
QString nameWithOpening(const analysis::Items& items, int item)
{
    const Passage* passage = items.passageAt(items.pointOf(item));
    const bool isNumbered = passage && !passage->text.isEmpty() && items.endsOnNumber(item);
    return isNumbered ? items.labelOf(item) + ": " + excerpt(passage->text) : items.labelOf(item);
}

} // namespace

TypeCard::TypeCard(int type)
    : m_type(type),
      m_name(new LiveLine(QString("typeName%1").arg(type + 1), Tr::tr("The name of type %1").arg(type + 1))),
      m_size(makeHint()), m_traits(makeLabel({}, theme::Text::Small)),
      m_members(makeButton(QString("selectType%1").arg(type + 1), Tr::tr("Select players"))),
      m_preview(makeButton(QString("previewType%1").arg(type + 1), {}))
{
    setProperty("role", "card");
    m_name->setFont(theme::font(theme::Text::Strong));
    m_name->setToolTip(Tr::tr("Type a name of your own"));
    m_name->addAction(markerIcon(type), QLineEdit::LeadingPosition);
    m_size->setObjectName(QString("typeSize%1").arg(type + 1));
    m_traits->setObjectName(QString("typeTraits%1").arg(type + 1));
    m_traits->setWordWrap(true);

    QVBoxLayout* layout = stackIn(this, theme::gap - 2, theme::smallGap - 2);
    layout->addWidget(m_name);
    layout->addWidget(m_size);
    layout->addWidget(m_traits);
    m_best = addList();
    m_worst = addList();
    layout->addLayout(rowOf({m_members, m_preview}));

    connect(m_name, &LiveLine::edited, this, [this] { Q_EMIT renamed(m_name->text()); });
    // Or the field would keep Undo to itself.
    connect(m_name, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    connect(m_members, &QPushButton::clicked, this, &TypeCard::membersWanted);
    connect(m_preview, &QPushButton::clicked, this, &TypeCard::previewWanted);
}

TypeCard::List TypeCard::addList()
{
    const List list{makeHint(), makeLabel({}, theme::Text::Small), makeLabel({}, theme::Text::Small)};
    list.heading->setFont(theme::font(theme::Text::Small));
    list.names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list.numbers->setAlignment(Qt::AlignRight);
    list.numbers->setToolTip(
        Tr::tr("The prediction, and in brackets its difference from the average player's"));
    auto* column = static_cast<QVBoxLayout*>(layout());
    QHBoxLayout* row = rowOf({list.names, list.numbers});
    row->setStretch(0, 1);
    column->addWidget(list.heading);
    column->addLayout(row);
    return list;
}

void TypeCard::fill(const List& list, const QString& heading, const analysis::FactorSpace& space,
                    const QList<analysis::Liking>& likings)
{
    QStringList names;
    QStringList numbers;
    QStringList paths;
    for (const analysis::Liking& liking : likings) {
        names += excerpt(nameWithOpening(space.items, liking.item), 26);
        numbers += analysis::describeLiking(liking);
        const QString book = space.items.bookOf(liking.item);
        paths += (book.isEmpty() ? book : book + ": ") + space.items.nameOf(liking.item);
        if (const Passage* ending = space.items.passageAt(space.items.pointOf(liking.item))) {
            paths.last() += '\n' + excerpt(ending->text, 240);
        }
    }
    list.heading->setText(heading);
    list.heading->setVisible(!likings.isEmpty());
    list.names->setText(names.join('\n'));
    list.names->setToolTip(plainToolTip(paths.join("\n\n")));
    list.numbers->setText(numbers.join('\n'));
}

void TypeCard::showContrasts(const analysis::FactorSpace& space)
{
    const bool hasTraits = analysis::traitsTellTypesApart(space);
    QStringList lines;
    const auto addLine = [&](int sign, const QString& sentence) {
        QStringList contrasts = analysis::contrastsOf(space, space.types[m_type], sign);
        for (QString& contrast : contrasts) {
            // Keeps the number on the line of its name.
            contrast[contrast.lastIndexOf(' ')] = QChar::Nbsp;
        }
        if (!contrasts.isEmpty()) {
            lines += sentence.arg(contrasts.join(", "));
        }
    };
    addLine(1, hasTraits ? Tr::tr("Drawn to %1") : Tr::tr("Above average on %1"));
    addLine(-1, hasTraits ? Tr::tr("Put off by %1") : Tr::tr("Below average on %1"));
    if (lines.isEmpty()) {
        lines += hasTraits ? Tr::tr("No play style or tag sets it apart.")
                           : Tr::tr("Nothing sets it apart from the average.");
    }
    m_traits->setText(lines.join('\n'));
    m_traits->setToolTip(hasTraits
                             ? Tr::tr("The correlation, over passages, between a play style or tag and how "
                                      "much more this type likes them than the average reader does")
                             : Tr::tr("Where its prediction differs most from the average player's"));
}

void TypeCard::describe(const analysis::FactorSpace& space, const QString& verdict)
{
    const analysis::TypePortrait& type = space.types[m_type];
    m_name->showText(type.name, false);
    m_name->setPlaceholderText(type.usualName);
    m_size->setText(analysis::describeMembers(space, type) +
                    (verdict.isEmpty() ? QString() : " · " + verdict));
    if (space.skills) {
        fill(m_best, Tr::tr("Best at"), space, type.best);
        fill(m_worst, Tr::tr("Worst at"), space, type.worst);
    } else {
        const bool hasStories = space.items.hasStories();
        fill(m_best, hasStories ? Tr::tr("Most liked stories, by ending") : Tr::tr("Likes most"), space,
             type.best);
        fill(m_worst, Tr::tr("Least liked"), space, type.worst);
    }

    showContrasts(space);
    m_members->setEnabled(!type.members.isEmpty());
    m_preview->setText(space.skills ? Tr::tr("Preview mission") : Tr::tr("Preview story"));
    m_preview->setVisible(space.skills || space.items.hasStories());
    m_preview->setEnabled(space.hasOwnTypes || !type.members.isEmpty());
}

} // namespace plotloom
