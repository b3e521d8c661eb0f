#include "tests/support/test.h"

#include <QFileInfo>

namespace plotloom::test {
namespace {

/// What CTest reports as a skip.
constexpr int skipStatus = 77;
bool lacksReferenceFiles = false;

QMap<QString, QObject* (*)()>& testClasses()
{
    static QMap<QString, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, QObject* (*create)())
{
    testClasses().insert(name, create);
    return true;
}

int runTest(const QStringList& arguments)
{
    const auto create = testClasses().value(arguments.value(0));
    if (!create) {
        qWarning("Name one of: %s", qUtf8Printable(testClasses().keys().join(", ")));
        return 2;
    }
    const std::unique_ptr<QObject> test(create());
    if (QTest::qExec(test.get(), arguments) != 0) {
        return 1;
    }
    return lacksReferenceFiles ? skipStatus : 0;
}

QString sourceFolder()
{
    return PLOTLOOM_SOURCE_DIR;
}

QString referenceFolder()
{
    const QString folder = qEnvironmentVariable("PLOTLOOM_REFERENCE_DIR");
    lacksReferenceFiles = !QFileInfo(folder).isDir();
    return lacksReferenceFiles ? QString() : folder;
}

} // namespace plotloom::test
