#include "views/write/search_pane.h"

#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace plotloom {
namespace {

constexpr qsizetype mostShown = 500;
constexpr int foundRole = Qt::UserRole;
/// The words before, the match, its replacement and the words after.
constexpr int piecesRole = Qt::UserRole + 1;

/// Draws a match among its neighbours, struck out beside what will replace it.
class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QStringList pieces = index.data(piecesRole).toStringList();
        if (pieces.isEmpty()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        QRect room = row.widget->style()
                         ->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget)
                         .adjusted(3, 0, 0, 0);
        row.text.clear();
        row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

        const theme::Colours& c = theme::colours();
        const std::array washes{QColor(Qt::transparent), c.contrastWash, c.accentWash,
                                QColor(Qt::transparent)};
        const int changeWidth = row.fontMetrics.horizontalAdvance(pieces[1] + pieces[2]);
        painter->save();
        painter->setClipRect(room);
        for (size_t i = 0; i < washes.size(); ++i) {
            const QString& piece = pieces[qsizetype(i)];
            const QString words =
                i == 0 ? row.fontMetrics.elidedText(piece, Qt::ElideLeft, (room.width() - changeWidth) / 2)
                       : piece;
            const int width = row.fontMetrics.horizontalAdvance(words);
            QFont font = row.font;
            font.setStrikeOut(i == 1 && !pieces[2].isEmpty());
            painter->setFont(font);
            painter->fillRect(QRect(room.left(), room.top() + 2, width, room.height() - 4), washes.at(i));
            painter->setPen(i == 1 || i == 2 ? c.text : c.faint);
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, words);
            room.setLeft(room.left() + width);
        }
        painter->restore();
    }
};

QStringList piecesOf(const QString& text, TextSpan span, const QString& replacement)
{
    constexpr qsizetype context = 40;
    const qsizetype start = std::max(span.start - context, qsizetype(0));
    return {text.mid(start, span.start - start).section('\n', -1), text.mid(span.start, span.length),
            replacement, text.mid(span.end(), context).section('\n', 0, 0)};
}

} // namespace

SearchPane::SearchPane(Studio& studio)
    : BookPane(studio), m_searching(studio.jobs(), 120),
      m_query(named(new QLineEdit, "findText", Tr::tr("Find"))),
      m_replacement(named(new QLineEdit, "replaceText", Tr::tr("Replace with"))),
      m_matchesCase(new QCheckBox(Tr::tr("Match case"))),
      m_isWholeWords(new QCheckBox(Tr::tr("Whole words"))),
      m_includesNames(new QCheckBox(Tr::tr("Passage names too"))),
      m_isForAllBooks(new QCheckBox(Tr::tr("In all books"))), m_summary(makeHint()),
      m_results(named(new QTreeWidget, "matches", Tr::tr("Matches"))),
      m_replace(makePrimaryButton("replace", Tr::tr("Replace the ticked")))
{
    m_includesNames->setObjectName("includesNames");
    m_includesNames->setToolTip(Tr::tr("Also rename the passages whose names match. Links follow them."));
    m_isForAllBooks->setObjectName("isForAllBooks");
    m_summary->setObjectName("matchCount");
    m_results->setFrameShape(QFrame::NoFrame);
    m_results->setHeaderHidden(true);
    m_results->setRootIsDecorated(false);
    m_results->setIndentation(0);
    m_results->setItemDelegate(new MatchDelegate(this));
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    for (QLineEdit* field : {m_query, m_replacement}) {
        field->setPlaceholderText(field->accessibleName());
        layout->addWidget(field);
    }
    layout->addLayout(rowOf({m_matchesCase, m_isWholeWords, nullptr}));
    for (QWidget* widget : QWidgetList{m_isForAllBooks, m_includesNames, m_summary, m_results, m_replace}) {
        layout->addWidget(widget);
    }
    passFocusOn(this, m_query);

    connect(m_query, &QLineEdit::textChanged, this, &SearchPane::search);
    connect(m_replacement, &QLineEdit::textChanged, this, &SearchPane::showMatches);
    for (QCheckBox* option : {m_matchesCase, m_isWholeWords, m_includesNames, m_isForAllBooks}) {
        connect(option, &QCheckBox::toggled, this, &SearchPane::search);
    }
    connect(m_replace, &QPushButton::clicked, this, &SearchPane::replace);
    connect(m_results, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            const auto [index, match] = m_found.at(item->data(0, foundRole).toInt());
            const Book& book = m_books.at(index);
            this->studio().selection().select(
                book.id, match.field == TextMatch::Field::Note ? PassageId() : book.passages[match.index].id);
            Q_EMIT matchOpened(match);
        }
    });
    showMatches();
}

void SearchPane::refresh(bool /*isAnother*/)
{
    if (m_asked != booksToSearch()) {
        search();
    }
}

QList<Book> SearchPane::booksToSearch() const
{
    return m_isForAllBooks->isChecked() || !studio().currentBook() ? studio().project().books : QList{book()};
}

void SearchPane::search()
{
    m_asked = booksToSearch();
    m_replace->setEnabled(false);
    const TextQuery query{m_query->text(), m_matchesCase->isChecked(), m_isWholeWords->isChecked(),
                          m_includesNames->isChecked()};
    m_searching.request(
        [books = m_asked, query](Progress& /*progress*/) {
            QList<Found> found;
            for (qsizetype index = 0; index < books.size(); ++index) {
                for (const TextMatch& match : findText(books[index], query)) {
                    found += Found{index, match};
                }
            }
            return found;
        },
        [this, books = m_asked](const QList<Found>& found) {
            m_books = books;
            m_found = found;
            const QSignalBlocker blocker(m_results);
            m_results->clear();
            showMatches();
            m_replace->setEnabled(!found.isEmpty());
        });
}

void SearchPane::showMatches()
{
    const QSet<qsizetype> skipped = unticked();
    const QSignalBlocker blocker(m_results);
    m_results->clear();
    QTreeWidgetItem* heading = nullptr;
    for (int row = 0; const auto& [index, match] : m_found.mid(0, mostShown)) {
        const Book& book = m_books.at(index);
        const QString name = match.field == TextMatch::Field::Note ? book.notes[match.index].name
                                                                   : book.passages[match.index].name;
        const QString title = m_books.size() == 1 ? name : name + "  ·  " + book.name;
        if (!heading || heading->text(0) != title) {
            heading = new QTreeWidgetItem(m_results, {title});
            heading->setFont(0, theme::font(theme::Text::Strong));
            heading->setFlags(Qt::ItemIsEnabled);
        }
        const QStringList pieces = piecesOf(match.textIn(book), match.span, m_replacement->text());
        auto* item = new QTreeWidgetItem(heading, {pieces[0] + pieces[1] + pieces[3]});
        item->setToolTip(0, plainToolTip(item->text(0) + "\n→ " + pieces[0] + pieces[2] + pieces[3]));
        item->setData(0, piecesRole, pieces);
        item->setCheckState(0, skipped.contains(row) ? Qt::Unchecked : Qt::Checked);
        item->setData(0, foundRole, row++);
    }
    m_results->expandAll();
    const QString count = Tr::tr("%Ln match(es)", nullptr, int(m_found.size()));
    m_summary->setText(
        m_query->text().isEmpty() ? Tr::tr("Links keep leading where they do, whatever is replaced.")
        : m_found.size() > mostShown
            ? Tr::tr("%1. The first %L2 are listed, and the rest count as ticked.").arg(count).arg(mostShown)
            : count);
}

QSet<qsizetype> SearchPane::unticked() const
{
    QSet<qsizetype> rows;
    for (QTreeWidgetItemIterator item(m_results, QTreeWidgetItemIterator::NotChecked |
                                                     QTreeWidgetItemIterator::NoChildren);
         *item; ++item) {
        rows += (*item)->data(0, foundRole).toInt();
    }
    return rows;
}

void SearchPane::replace()
{
    const QSet<qsizetype> skipped = unticked();
    QMap<qsizetype, QList<TextMatch>> byBook;
    for (qsizetype row = 0; row < m_found.size(); ++row) {
        if (!skipped.contains(row)) {
            byBook[m_found.at(row).book] += m_found.at(row).match;
        }
    }
    const auto work = [books = m_books, byBook,
                       replacement = m_replacement->text()](Progress& progress) -> Result<Edit> {
        Edit edit{Tr::tr("Replace text")};
        for (const auto& [index, matches] : byBook.asKeyValueRange()) {
            const auto replaced = withMatchesReplaced(books[index], matches, replacement, progress);
            if (!replaced) {
                return failure(replaced);
            }
            edit.changes += bookEdit({}, books[index], *replaced).changes;
        }
        return edit;
    };
    const QString summary = Tr::tr("Replaced %Ln match(es).", nullptr, int(m_found.size() - skipped.size()));
    studio().jobs().run(
        Tr::tr("Replacing"), this, work, [this, books = m_books, summary](const Result<Edit>& edit) {
            if (booksToSearch() == books) {
                studio().accept(edit.map([&](const Edit& made) { return Outcome{made, summary}; }));
            } else {
                Q_EMIT studio().summarised(Tr::tr("Nothing was replaced, since the text changed meanwhile."));
            }
        });
}

} // namespace plotloom
