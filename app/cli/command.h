#pragma once

#include "model/extension/registry.h"
#include "model/project/edit.h"

#include <QJsonArray>

#include <functional>
#include <iosfwd>

namespace plotloom::cli {

/// One argument of a command. Commands describe these as data, which keeps the parser in one file.
struct Parameter {
    enum class Type { Text, Flag, Repeated, WholeNumber };

    QString names; ///< "PROJECT" for a positional one, else such as "-o,--output".
    QString help;
    Type type = Type::Text;
    bool isRequired = false;
    QStringList choices;
    qint64 minimum = 0;
    qint64 maximum = 0;
};

/// One run of a command: its arguments, by their last name, and its terminal.
class Call {
public:
    Call(QMap<QString, QStringList> arguments, const Registry& registry, std::istream& in, std::ostream& out,
         std::ostream& err);

    bool has(const QString& name) const { return m_arguments.contains(name); }
    QString text(const QString& name) const { return texts(name).value(0); }
    QStringList texts(const QString& name) const { return m_arguments.value(name); }
    qint64 number(const QString& name, qint64 otherwise) const
    {
        return has(name) ? text(name).toLongLong() : otherwise;
    }
    Seed seed() const { return Seed(number("--seed", 1)); }
    PluginKind kind() const { return *kindFromName(text("KIND")); }
    /// From each `--set KEY=VALUE`.
    Result<Settings> settings() const;

    const Registry& registry() const { return m_registry; }
    Result<Project> project() const;

    enum class IfMissing { Fail, Create };
    using UseCase = std::function<Result<Outcome>(const Project&)>;
    /// Runs a use case on the project, stores its edit and reports. A failure leaves the disk as it was.
    Result<void> change(IfMissing ifMissing, const UseCase& useCase) const;

    void write(const QByteArray& bytes) const;
    /// To the file that `--output` names, or else to standard output.
    Result<void> deliver(const QByteArray& bytes) const;
    void print(const QString& line = {}) const { write(line.toUtf8() + '\n'); }
    void print(const QJsonArray& json) const;
    /// For a command that goes on running after it has printed.
    void flush() const;
    /// Indented, and wrapped for a terminal.
    void printProse(const QString& text, int indent) const;
    void report(const Diagnostics& diagnostics) const;
    /// Prompts on standard error. Nothing at the end of the input.
    std::optional<QString> ask(const QString& prompt) const;

private:
    QMap<QString, QStringList> m_arguments;
    const Registry& m_registry;
    std::istream& m_in;
    std::ostream& m_out;
    std::ostream& m_err;
};

struct Command {
    QString name; ///< One word, or a group and a word.
    QString help;
    QList<Parameter> parameters;
    std::function<Result<void>(const Call&)> run;
};

// Parameters that many commands share.
Parameter positional(const QString& name, const QString& help);
/// Required if it is positional.
Parameter wholeNumber(const QString& names, const QString& help, qint64 least, qint64 most);
Parameter projectParameter();
Parameter kindParameter();
Parameter seedParameter();
Parameter jsonParameter();
Parameter modelParameter();
Parameter playersParameter();
Parameter settingsParameter();

/// In the order in which help lists them.
QList<Command> allCommands();

QList<Command> projectCommands();
QList<Command> bookCommands();
QList<Command> scoreCommands();
QList<Command> modelCommands();
QList<Command> backendCommands();
QList<Command> playCommands();
QList<Command> rowCommands();
QList<Command> factorCommands();
QList<Command> storyCommands();
QList<Command> serveCommands();
QList<Command> missionCommands();
QList<Command> designCommands();
QList<Command> domainCommands();
QList<Command> planCommands();
QList<Command> studyCommands();
QList<Command> experimentCommands();
QList<Command> storedRunCommands();

/// The halves of `study`, each with the options of its kind.
Command storyStudy();
Command skillStudy();

} // namespace plotloom::cli
