#include "app/studio/manual_window.h"

#include "app/studio/manual_text.h"
#include "model/core/tr.h"
#include "model/extension/user_folder.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace plotloom {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int contentsRole = Qt::UserRole + 1;
const QString firstPage = "README.md";

QUrl manualUrl(const QString& path)
{
    return QUrl::fromLocalFile(sharedFolder() + "/manual/").resolved(QUrl(path));
}

QString manualSource(const QString& path)
{
    QFile file(manualUrl(path).toLocalFile());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_search(named(new QLineEdit, "manualSearch", Tr::tr("Search the manual"))),
      m_pages(named(new QListWidget, "manualPages", Tr::tr("Pages of the manual"))),
      m_text(named(new ManualText, "manualText", Tr::tr("Manual")))
{
    setWindowTitle(m_text->accessibleName());
    resize(parent->size().boundedTo({1100, 820}));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_pages->setFrameShape(QFrame::NoFrame);
    m_pages->setProperty("role", "queue");
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* back = makeToolButton("manualBack", Tr::tr("Previous page"), "arrow-left");
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    QFrame* side = makeFrame("pane");
    QVBoxLayout* column = stackIn(side, theme::gap, theme::gap);
    column->addLayout(rowOf({back, m_search}));
    column->addWidget(m_pages, 1);
    stackIn(this)->addWidget(new Panes("manual", Qt::Horizontal, {{side, 23}, {m_text, 77}}));
    listPages();

    connect(back, &QToolButton::clicked, m_text, &QTextBrowser::backward);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_text, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_text->find(m_search->text())) {
            m_text->moveCursor(QTextCursor::Start);
            m_text->find(m_search->text());
        }
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(fileRole).toUrl() != m_text->source().adjusted(QUrl::RemoveFragment)) {
            m_text->setSource(item->data(fileRole).toUrl());
            m_text->find(m_search->text());
        }
    });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

void ManualWindow::open(const QString& page)
{
    show();
    raise();
    activateWindow();
    m_search->clear();
    m_text->setSource(manualUrl(page.isEmpty() ? firstPage : "docs/" + page));
    if (m_pages->count() == 1) {
        m_text->setPlainText(Tr::tr("The manual is missing from %1. Install Plotloom again.")
                                 .arg(manualUrl({}).toLocalFile()));
    }
    m_text->setFocus();
}

void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& path) {
        auto* item = new QListWidgetItem(title, m_pages);
        item->setData(fileRole, manualUrl(path));
        item->setData(contentsRole, manualSource(path).simplified());
    };
    add("Plotloom", firstPage);
    // The first page has a table of all the others.
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((docs/[^)#]+)\))",
                                        QRegularExpression::MultilineOption);
    for (const auto& match : row.globalMatch(manualSource(firstPage).section("\n## Manual", 1))) {
        add(match.captured(1), match.captured(2));
    }
}

void ManualWindow::search()
{
    const QString words = m_search->text().simplified();
    // Hiding the current row would make its neighbour the current one.
    const QSignalBlocker quiet(m_pages);
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* item = m_pages->item(row);
        item->setHidden(!item->data(contentsRole).toString().contains(words, Qt::CaseInsensitive));
        best = !item->isHidden() && (!best || item == m_pages->currentItem()) ? item : best;
    }
    if (best && !words.isEmpty()) {
        m_text->setSource(best->data(fileRole).toUrl());
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(words);
    }
}

void ManualWindow::markPage(const QUrl& url)
{
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(fileRole).toUrl() == url.adjusted(QUrl::RemoveFragment)) {
            m_pages->setCurrentRow(row);
        }
    }
}

} // namespace plotloom
