#include "model/story/expression.h"
#include "tests/plugins/formats/transfer.h"

namespace plotloom::test {
namespace {

const QStringList flags{"key", "END", "clé", "_"};
const QStringList counters{"gold", "Gold", "mod", "門"};

/// Leaves out brackets now and then, so that the ranks of operators matter.
class CodeWriter {
public:
    CodeWriter(const Book& book, Random& random) : m_book(book), m_random(random) {}

    QString number(int depth)
    {
        if (depth == 0 || m_random.chance(0.4)) {
            const QString sign = m_random.chance(0.2) ? "-" : "";
            return sign +
                   (m_random.chance(0.6) ? m_random.pick(counters) : QString::number(m_random.below(4)));
        }
        const QString left = number(depth - 1);
        return joined(left, {" + ", " - ", "*"}, number(depth - 1));
    }

    QString truth(int depth)
    {
        switch (m_random.below(depth == 0 ? 2 : 6)) {
        case 0:
            return m_random.pick(flags + QStringList{"true", "false"});
        case 1:
            return "visited(" + quotedPassageName(m_random.pick(m_book.passages).name) + ')';
        case 2:
            return "not " + truth(depth - 1);
        case 3: {
            const QString left = number(depth);
            return joined(left, {"==", " != ", " < ", " <= ", " > ", ">="}, number(depth - 1));
        }
        case 4: {
            const QString left = truth(0);
            return joined(left, {" == ", " != "}, '(' + truth(depth - 1) + ')');
        }
        default: {
            const QString left = truth(depth - 1);
            return joined(left, {" and ", " or "}, truth(depth - 1));
        }
        }
    }

    QString effect()
    {
        const bool isFlag = m_random.chance(0.4);
        QString code = m_random.pick(isFlag ? flags : counters);
        code += isFlag ? " = " : m_random.pick(QStringList{" = ", "+=", " -= "});
        return code + (isFlag ? truth(2) : number(1));
    }

private:
    QString joined(const QString& left, const QStringList& operators, const QString& right)
    {
        const QString code = left + m_random.pick(operators) + right;
        return m_random.chance(0.5) ? '(' + code + ')' : code;
    }

    const Book& m_book;
    Random& m_random;
};

} // namespace

Book withRandomState(Book book, Random& random)
{
    for (const QString& name : flags) {
        book.variables += Variable{name, Variable::Kind::Flag, random.below(2)};
    }
    for (const QString& name : counters) {
        book.variables += Variable{name, Variable::Kind::Counter, random.below(7) - 3};
    }
    const Book names = book;
    CodeWriter writer(names, random);
    for (Passage& passage : book.passages) {
        for (int count = random.below(3); count > 0; --count) {
            passage.effects += writer.effect() + '\n';
        }
        for (Choice& choice : passage.choices) {
            choice.condition = random.chance(0.7) ? writer.truth(3) : QString();
            choice.isSecret = random.chance(0.1);
        }
        passage.chapter = random.pick(QStringList{"", "Act \"one\"", "Act two"});
    }
    return book;
}

} // namespace plotloom::test
