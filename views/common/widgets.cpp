#include "views/common/widgets.h"

#include "views/common/preferences.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QToolButton>

namespace plotloom {

QLabel* makeLabel(const QString& text, theme::Text style)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(theme::font(style));
    return label;
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setProperty("role", "faint");
    label->setWordWrap(true);
    // Layouts measure a label that wraps at dozens of widths. Scripts that need shaping still get it.
    QFont font = label->font();
    font.setStyleStrategy(QFont::PreferNoShaping);
    label->setFont(font);
    return label;
}

QAction* makeAction(QObject* owner, const QString& objectName, const QString& text, const QString& icon)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(objectName);
    action->setData(icon);
    return action;
}

QPushButton* makeButton(const QString& objectName, const QString& text, const QString& icon)
{
    auto* button =
        new QPushButton(icon.isEmpty() ? QIcon() : theme::icon(icon), icon.isEmpty() ? text : ' ' + text);
    button->setObjectName(objectName);
    return button;
}

QPushButton* makePrimaryButton(const QString& objectName, const QString& text, const QString& icon)
{
    QPushButton* button = makeButton(objectName, text, icon);
    button->setProperty("role", "primary");
    if (!icon.isEmpty()) {
        button->setIcon(theme::icon(icon, theme::colours().onAccent));
    }
    return button;
}

QPushButton* makeButton(QAction* action, bool isPrimary)
{
    const QString text = action->text().remove('&');
    const QString icon = action->data().toString();
    QPushButton* button = isPrimary ? makePrimaryButton(action->objectName(), text, icon)
                                    : makeButton(action->objectName(), text, icon);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QToolButton* makeToolButton(const QString& objectName, const QString& text, const QString& icon)
{
    QToolButton* button = named(new QToolButton, objectName, text);
    button->setProperty("role", "flat");
    button->setIcon(theme::icon(icon));
    button->setText(text);
    button->setToolTip(text);
    return button;
}

QToolButton* makeToolButton(QAction* action)
{
    QToolButton* button = makeToolButton(action->objectName(), action->iconText(), action->data().toString());
    if (!action->shortcut().isEmpty()) {
        button->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                           ')');
    }
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QHBoxLayout* rowOf(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::smallGap);
    for (QWidget* widget : widgets) {
        widget ? row->addWidget(widget) : row->addStretch();
    }
    return row;
}

QString manualPageFor(const QWidget& window)
{
    QString page;
    // Children come after their parents.
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (const QVariant own = widget->property("manualPage"); own.isValid() && widget->isVisible()) {
            page = own.toString();
        }
    }
    return page;
}

QFrame* makeFrame(const char* role)
{
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

QWidget* makeInvitation(const QIcon& icon, const QString& title, const QString& text,
                        const QList<QWidget*>& buttons)
{
    auto* picture = new QLabel;
    picture->setPixmap(icon.pixmap(44));
    QLabel* words = makeHint(text);
    words->setAlignment(Qt::AlignCenter);
    words->setFixedWidth(460);
    words->setMinimumHeight(words->heightForWidth(words->width()));
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();

    auto* page = new QWidget;
    QVBoxLayout* column = stackIn(page, theme::largeGap, theme::gap);
    column->addStretch(2);
    for (QLabel* label : {picture, makeLabel(title, theme::Text::Title), words}) {
        column->addWidget(label, 0, Qt::AlignHCenter);
    }
    column->addLayout(row);
    column->addStretch(3);
    return page;
}

HeaderBar::HeaderBar() : m_row(new QHBoxLayout(this))
{
    setProperty("role", "header");
    m_row->setContentsMargins(theme::gap, theme::smallGap + 2, theme::gap, theme::smallGap + 2);
    m_row->setSpacing(theme::smallGap + 2);
}

void HeaderBar::addLabelled(const QString& label, QWidget* field)
{
    QLabel* caption = makeLabel(label);
    caption->setBuddy(field);
    field->setAccessibleName(label);
    add(caption);
    add(field);
    m_row->addSpacing(theme::smallGap);
}

std::optional<double> typedNumber(QString text)
{
    text = text.remove('%').trimmed();
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    double value = locale.toDouble(text, &isNumber);
    value = isNumber ? value : text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString inOneLine(const Diagnostics& diagnostics)
{
    QStringList texts;
    std::ranges::transform(diagnostics, std::back_inserter(texts), &Diagnostic::toText);
    return texts.join(' ').simplified();
}

QVBoxLayout* stackIn(QWidget* parent, int margin, int spacing)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

QString plainToolTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void askForFile(QWidget* parent, FileChoice choice, const QString& title, const QStringList& filters,
                const std::function<void(const QString&)>& chosen, const QString& suggestion,
                const QString& folder)
{
    static QString lastFolder = memory::recall("lastFolder").toString();
    auto* dialog = new QFileDialog(parent, title, folder.isEmpty() ? lastFolder : folder);
    if (folder.isEmpty()) {
        QObject::connect(dialog, &QFileDialog::fileSelected, [](const QString& path) {
            lastFolder = QFileInfo(path).path();
            memory::keep("lastFolder", lastFolder);
        });
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    if (choice == FileChoice::Save) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        static const QRegularExpression unfitForFiles(R"([/\\:*?"<>|\p{Cc}])");
        const QString name = QString(suggestion).replace(unfitForFiles, "-");
        dialog->setDefaultSuffix(QFileInfo(name).suffix());
        dialog->selectFile(name);
        // A project is never overwritten, so offering to replace one would mislead.
        dialog->setOption(QFileDialog::DontConfirmOverwrite, suggestion.endsWith(".plotloom"));
    } else {
        dialog->setFileMode(choice == FileChoice::Open ? QFileDialog::ExistingFile : QFileDialog::Directory);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void askToDiscard(QWidget* parent, const QString& title, const QString& question,
                  const std::function<void()>& discard)
{
    auto* box = new QMessageBox(QMessageBox::Question, title, question,
                                QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [discard](int answer) {
        if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

void askForText(QWidget* parent, const QString& title, const QString& question, const QString& suggestion,
                const std::function<void(const QString&)>& answered)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(plainToolTip(question));
    dialog->setTextValue(suggestion);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [answered](const QString& text) {
        if (!text.trimmed().isEmpty()) {
            answered(text.simplified());
        }
    });
    dialog->open();
}

} // namespace plotloom
