#include "views/common/palette.h"

#include "views/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace plotloom {
namespace {

constexpr qsizetype mostShown = 60;

/// Lower is better: the whole text, then its start, then all words anywhere. Nothing if it does not match.
std::optional<int> rankOf(const QString& text, const QString& query, const QStringList& words)
{
    if (text.startsWith(query, Qt::CaseInsensitive)) {
        return text.size() == query.size() ? 0 : 1;
    }
    const bool hasAll = std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    return hasAll ? std::optional(2) : std::nullopt;
}

} // namespace

Palette::Palette(QWidget* over, const QString& prompt, QList<Entry> entries)
    : QFrame(over->window()), m_entries(std::move(entries)), m_hadFocus(QApplication::focusWidget()),
      m_query(new QLineEdit), m_list(new QTreeWidget)
{
    setProperty("role", "palette");
    m_query->setObjectName("paletteQuery");
    m_query->setPlaceholderText(prompt);
    m_query->setAccessibleName(prompt);
    m_query->installEventFilter(this);
    m_list->setObjectName("paletteEntries");
    m_list->setAccessibleName(prompt);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 370);
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    setFocusProxy(m_query);
    m_list->setFocusProxy(m_query);

    connect(m_query, &QLineEdit::textChanged, this, &Palette::filter);
    connect(m_list, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { finish(index.row()); });
    filter();
    setGeometry((parentWidget()->width() - 580) / 2, 70, 580, 400);
    show();
    setFocus();
}

void Palette::filter()
{
    const QString query = m_query->text().simplified();
    const QStringList words = query.split(' ');
    std::array<QList<qsizetype>, 3> byRank;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        if (const auto rank = rankOf(m_entries.at(i).text, query, words)) {
            byRank.at(size_t(*rank)) += i;
        }
    }
    m_shown = (byRank[0] + byRank[1] + byRank[2]).mid(0, mostShown);
    m_list->clear();
    for (const qsizetype index : std::as_const(m_shown)) {
        const Entry& entry = m_entries.at(index);
        auto* item = new QTreeWidgetItem(m_list, {entry.text, entry.detail});
        item->setIcon(0, entry.icon);
        item->setForeground(1, theme::colours().faint);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

/// Runs the entry of a row, if there is one.
void Palette::finish(int row)
{
    m_query->removeEventFilter(this);
    if (m_hadFocus && m_query->hasFocus()) {
        m_hadFocus->setFocus();
    }
    hide();
    deleteLater();
    if (row >= 0) {
        m_entries.at(m_shown.at(row)).run();
    }
}

bool Palette::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish(-1);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        return QApplication::sendEvent(m_list, event);
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        finish(key == Qt::Key_Escape ? -1 : m_list->currentIndex().row());
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace plotloom
