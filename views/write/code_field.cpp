#include "views/write/code_field.h"

#include "model/story/code_tokens.h"
#include "model/story/rules.h"
#include "model/story/variables.h"
#include "views/common/widgets.h"

namespace plotloom {

class CodeField::Editor : public LiveText {
public:
    Editor(Studio& studio, Kind kind)
        : LiveText(studio.document(), kind == Kind::Condition ? "condition" : "effects",
                   kind == Kind::Condition ? Tr::tr("Condition") : Tr::tr("Effects")),
          m_studio(studio)
    {
        setFont(theme::font(theme::Text::Code));
    }

    void underline(const std::optional<CodeError>& error)
    {
        QTextCharFormat wrong;
        wrong.setForeground(theme::colours().error);
        wrong.setBackground(theme::colours().contrastWash);
        wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        setExtraSelections(error ? QList<QTextEdit::ExtraSelection>{{cursorOver(error->span), wrong}}
                                 : QList<QTextEdit::ExtraSelection>());
    }

protected:
    QList<Completion> completions() const override
    {
        const qsizetype at = textCursor().position();
        const QList<CodeToken> tokens = tokensOf(text().left(at));
        const CodeToken last = tokens.value(tokens.size() - 2);
        const Book& book = *m_studio.currentBook();
        const bool isPassage = last.kind == CodeToken::Kind::Passage;
        if (last.span.end() != at || (!isPassage && last.kind != CodeToken::Kind::Name)) {
            return {};
        }
        const QString bracket = text().mid(at, 1) == ")" ? "" : ")";
        QList<Completion> offers;
        for (const QString& name :
             isPassage ? namesOf(book.passages) : namesOf(book.variables) << "visited(") {
            if (name == last.text && !isPassage) {
                return {};
            }
            if (name.startsWith(last.text, Qt::CaseInsensitive) && offers.size() < 20) {
                offers += Completion{name, last.span, isPassage ? quotedPassageName(name) + bracket : name};
            }
        }
        return offers;
    }

private:
    Studio& m_studio;
};

CodeField::CodeField(Studio& studio, Kind kind)
    : m_studio(studio), m_kind(kind), m_editor(new Editor(studio, kind)),
      m_message(makeLabel({}, theme::Text::Small)),
      m_addFlag(makeButton("addAsFlag", Tr::tr("Add as a flag"))),
      m_addCounter(makeButton("addAsCounter", Tr::tr("Add as a counter")))
{
    if (kind == Kind::Condition) {
        m_editor->setPlaceholderText(Tr::tr("Always open. Try: gold >= 3"));
        m_editor->setFixedHeight(2 * m_editor->fontMetrics().lineSpacing() + theme::gap);
    } else {
        m_editor->setPlaceholderText(Tr::tr("One to a line, such as: gold += 2"));
        m_editor->setMinimumHeight(2 * m_editor->fontMetrics().lineSpacing() + theme::gap);
    }
    m_message->setObjectName("codeError");
    m_message->setProperty("role", "error");
    m_message->setWordWrap(true);
    m_addFlag->setToolTip(Tr::tr("A flag is true or false."));
    m_addCounter->setToolTip(Tr::tr("A counter is a whole number."));
    QVBoxLayout* layout = stackIn(this, 0, theme::smallGap / 2);
    layout->addWidget(m_editor);
    layout->addWidget(m_message);
    layout->addLayout(rowOf({m_addFlag, m_addCounter, nullptr}));
    for (const auto& [button, type] :
         {std::pair(m_addFlag, Variable::Kind::Flag), std::pair(m_addCounter, Variable::Kind::Counter)}) {
        connect(button, &QPushButton::clicked, this, [this, type = type] {
            m_editor->setFocus();
            m_studio.editBook(Tr::tr("Add variable"),
                              withNewVariable(*m_studio.currentBook(), QString(m_unknownName), type));
        });
    }
}

LiveText* CodeField::editor() const
{
    return m_editor;
}

void CodeField::showCode(const Book& book, const QString& code, bool isAnother)
{
    m_editor->showText(code, isAnother);
    const auto errorOf = [](const auto& parsed) {
        return parsed ? std::nullopt : std::optional(parsed.error());
    };
    Scope scope(book);
    const auto error =
        m_kind == Kind::Condition ? errorOf(scope.condition(code)) : errorOf(scope.effects(code));
    const bool isUnknown = error && error->code == "unknown-variable";
    m_unknownName = isUnknown ? code.mid(error->span.start, error->span.length) : QString();
    m_editor->underline(error);
    m_message->setText(error ? error->message + (isUnknown ? QString() : ' ' + error->remedy) : QString());
    m_message->setVisible(error.has_value());
    m_addFlag->setVisible(isUnknown);
    m_addCounter->setVisible(isUnknown);
}

} // namespace plotloom
