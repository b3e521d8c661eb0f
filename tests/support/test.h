#pragma once

#include "model/core/result.h"

#include <QTest>

namespace plotloom::test {

/// Adds a test class to those that this executable can run, by name.
bool registerTest(const char* name, QObject* (*create)());

/// Runs the class that the first argument names, and gives the exit status.
int runTest(const QStringList& arguments);

/// The top of the source tree.
QString sourceFolder();

/// The folder of outside books and data sets, from PLOTLOOM_REFERENCE_DIR. If it is empty the caller should
/// QSKIP, and CTest reports its whole class as skipped.
QString referenceFolder();

/// The value of a result that the test relies on. An error ends the run with its message.
template <typename T>
T must(Result<T> result)
{
    if (!result) {
        qFatal("%s", qUtf8Printable(result.error().toText()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Empty for a success.
template <typename T>
QString errorCode(const Result<T>& result)
{
    return result ? QString() : result.error().code;
}

} // namespace plotloom::test

/// Registers a test class. tests/CMakeLists.txt finds these and makes each a CTest test.
#define PLOTLOOM_TEST(Class)                                                                                 \
    const bool is##Class##Registered =                                                                       \
        plotloom::test::registerTest(#Class, []() -> QObject* { return new Class; });

#define PLOTLOOM_COMPARE_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QString("%1 is not within %2 of %3").arg(actual).arg(tolerance).arg(expected)))

#define PLOTLOOM_VERIFY_CONTAINS(text, part)                                                                 \
    do {                                                                                                     \
        const QString searchedText = QString().append(text);                                                 \
        QVERIFY2(searchedText.contains(part), qUtf8Printable(searchedText));                                 \
    } while (false)
