#pragma once

#include "app/cli/command_line.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <sstream>

namespace plotloom::test {

struct CommandRun {
    int status = 0;
    QString out;
    QString err;

    QJsonArray json() const { return QJsonDocument::fromJson(out.toUtf8()).array(); }
    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// Runs `plotloom` within this process.
inline CommandRun runCommand(const QStringList& arguments, const std::string& input = {})
{
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::runCommandLine(arguments, registry(), in, out, err);
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

/// Ends the test if the command fails.
inline CommandRun succeed(const QStringList& arguments, const std::string& input = {})
{
    CommandRun result = runCommand(arguments, input);
    if (result.status != 0) {
        qFatal("%s: %s", qUtf8Printable(arguments.join(' ')), qUtf8Printable(result.err));
    }
    return result;
}

} // namespace plotloom::test
