#include "model/story/variables.h"

#include "model/story/expression.h"

namespace plotloom {
namespace {

Result<void> checkName(const Book& book, const QString& name)
{
    if (!isVariableName(name)) {
        return failure("bad-name", book.name,
                       Tr::tr("“%1” cannot be the name of a variable.").arg(excerpt(name)),
                       Tr::tr("Start with a letter and use letters, digits and _, as in has_key. "
                              "The words and, or, not, true, false and visited are taken."));
    }
    if (std::ranges::count(book.variables, name, &Variable::name) > 0) {
        return failure("name-taken", book.name, Tr::tr("Another variable is already named “%1”.").arg(name),
                       Tr::tr("Choose another name."));
    }
    return {};
}

} // namespace

Result<Book> withNewVariable(Book book, const QString& name, Variable::Kind kind)
{
    return checkName(book, name).map([&] {
        book.variables += Variable{name, kind};
        return book;
    });
}

Result<Book> withVariableRenamed(Book book, qsizetype index, const QString& name)
{
    return checkName(book, name).map([&] {
        const QString old = std::exchange(book.variables[index].name, name);
        for (Passage& passage : book.passages) {
            passage = withNameReplaced(passage, Expression::Kind::Variable, old, name);
        }
        return book;
    });
}

} // namespace plotloom
