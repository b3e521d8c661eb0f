#include "model/core/tables/table_options.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr auto quoteWithinQuotes = R"('\'')";

QString optionLine(const TableAnswer& answer)
{
    static const QRegularExpression plain(R"(\A[\w=.-]*\z)");
    const QString value = answer.value.contains(plain)
                              ? answer.value
                              : '\'' + QString(answer.value).replace('\'', quoteWithinQuotes) + '\'';
    return (answer.option + ' ' + value).trimmed() + "  # " + answer.label;
}

QString invitationToAnswer()
{
    return Tr::tr("Or run the command again with an option from above.");
}

} // namespace

Result<void> TableOptions::set(const QString& option, const QString& value)
{
    if (option == "--column" && !value.contains('=')) {
        return failure("bad-setting", value, Tr::tr("This does not say which column holds what."),
                       Tr::tr("Write PART=COLUMN, such as player=user_id."));
    }
    if (option == "--column") {
        columns[value.section('=', 0, 0).trimmed()] = value.section('=', 1).trimmed();
    } else if (option == "--sheet") {
        sheet = value;
    } else if (option == "--encoding") {
        encoding = value;
    } else if (option == "--decimal") {
        isDecimalPoint = value == "point";
    } else if (option == "--dates") {
        isDayFirst = value == "dmy";
        isYearFirst = value == "ymd";
    } else if (option == "--matrix") {
        hasPlayersAsRows = value == "player-rows";
    } else if (option == "--repeats") {
        keepsRepeats = value == "keep";
    } else if (option == "--skip-bad-rows") {
        skipsBadRows = true;
    }
    return {};
}

Failure question(Diagnostic doubt, const QList<TableAnswer>& answers, const TableOptions& options)
{
    if (options.canAsk && !answers.isEmpty()) {
        std::ranges::transform(answers, std::back_inserter(doubt.details), optionLine);
        doubt.remedy = doubt.remedy.remove(invitationToAnswer()).trimmed() + ' ' + invitationToAnswer();
    }
    return Failure(std::move(doubt));
}

QList<TableAnswer> takeAnswers(Diagnostic& doubt)
{
    static const QRegularExpression line(R"(\A(--[a-z-]+)(?: '((?:[^']|'\\'')*+)'| (\S+))?  # (.*)\z)");
    QList<TableAnswer> answers;
    doubt.details.removeIf([&](const QString& detail) {
        const QRegularExpressionMatch match = line.match(detail);
        if (match.hasMatch()) {
            answers += TableAnswer{match.captured(1),
                                   match.captured(2).replace(quoteWithinQuotes, "'") + match.captured(3),
                                   match.captured(4)};
        }
        return match.hasMatch();
    });
    doubt.remedy = doubt.remedy.remove(invitationToAnswer()).trimmed();
    return answers;
}

} // namespace plotloom
