#include "views/plugins/add_program_dialog.h"

#include "model/core/source_file.h"
#include "model/extension/programs.h"
#include "model/extension/user_folder.h"
#include "views/common/export_menu.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>

namespace plotloom {

AddProgramDialog::AddProgramDialog(Studio& studio, QWidget* parent)
    : QDialog(parent), m_studio(studio), m_command(named(new QLineEdit, "programCommand", Tr::tr("Command"))),
      m_id(named(new QLineEdit, "programId", Tr::tr("Id"))),
      m_problem(named(new QPlainTextEdit, "programProblem", Tr::tr("Why the program was not added"))),
      m_add(makePrimaryButton("confirmProgram", Tr::tr("Run and add")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Add a program"));
    m_command->setPlaceholderText(Tr::tr("A Python file, or any program with its arguments"));
    m_id->setPlaceholderText(Tr::tr("As the program says"));
    m_problem->setReadOnly(true);
    m_problem->setTabChangesFocus(true);
    m_problem->setFont(theme::font(theme::Text::Code));
    m_problem->setMinimumHeight(14 * m_problem->fontMetrics().lineSpacing());
    m_problem->hide();
    m_add->setEnabled(false);

    QPushButton* choose = makeButton("browseProgram", Tr::tr("Choose…"), "folder2-open");
    connect(choose, &QPushButton::clicked, this, &AddProgramDialog::browse);
    QPushButton* examples = makeButton("exampleProgram", Tr::tr("Examples"));
    examples->setMenu(new QMenu(examples));
    const auto addExample = [&](const QString& text, const QString& file) {
        examples->menu()->addAction(
            text, this, [this, file] { m_command->setText(commandText({pythonFolder() + file})); });
    };
    addExample(Tr::tr("A story model in Python"), "/story_example.py");
    addExample(Tr::tr("A skill model in Python"), "/skill_example.py");
    examples->menu()->addSeparator();
    examples->menu()->addAction(Tr::tr("Copy the story model to edit…"), this,
                                [this] { copyExample("/story_example.py"); });
    examples->menu()->addAction(Tr::tr("Copy the skill model to edit…"), this,
                                [this] { copyExample("/skill_example.py"); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &AddProgramDialog::add);
    connect(m_command, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_add->setEnabled(!text.trimmed().isEmpty()); });

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Command"), rowOf({m_command, choose, examples}));
    form->addRow(Tr::tr("Id"), m_id);
    QVBoxLayout* layout = stackIn(this, theme::largeGap, theme::gap);
    layout->addWidget(makeLabel(windowTitle(), theme::Text::Title));
    layout->addWidget(
        makeHint(Tr::tr("The program runs with your rights, so add only one that you trust. It is kept "
                        "in your own settings, for all your projects.")));
    layout->addLayout(form);
    layout->addWidget(m_problem, 1);
    layout->addWidget(buttons, 0, Qt::AlignBottom);
    m_add->setDefault(true);
    resize(680, 0);
    fitContents();
}

void AddProgramDialog::fitContents()
{
    // A layout's minimum leaves out the lines that wrapping adds.
    ensurePolished();
    resize(width(), std::max(height(), heightForWidth(width())));
}

void AddProgramDialog::browse()
{
    askForFile(this, FileChoice::Open, windowTitle(), {Tr::tr("All files (*)")},
               [this](const QString& path) { m_command->setText(commandText({path})); });
}

void AddProgramDialog::copyExample(const QString& file)
{
    const auto copyTo = [this, example = pythonFolder() + file](const QString& path) {
        writeInBackground(
            this,
            [example, path] {
                constexpr qint64 mostBytes = 1 << 20;
                return readSourceFile(example, mostBytes).and_then([&](const SourceFile& code) {
                    return writeFile(path, code.bytes);
                });
            },
            [this, path] { m_command->setText(commandText({path})); });
    };
    askForFile(this, FileChoice::Save, Tr::tr("Copy the example"), {Tr::tr("Python files (*.py)")}, copyTo,
               "my_model.py");
}

void AddProgramDialog::add()
{
    const QString text = m_command->text().trimmed();
    const QStringList command = QFileInfo(text).isFile() ? QStringList(text) : QProcess::splitCommand(text);
    m_add->setEnabled(false);
    const Jobs::Handle job = m_studio.jobs().run(
        Tr::tr("Asking the program what it is"), this,
        [command, id = m_id->text().trimmed(), &registry = m_studio.registry()](Progress& progress) {
            return addProgram(registry, command, id, progress);
        },
        [this](const Result<PluginInfo>& program) {
            if (program) {
                Q_EMIT added(*program);
                accept();
            } else {
                m_problem->setPlainText(program.error().toText());
                m_problem->show();
                fitContents();
            }
        });
    connect(&m_studio.jobs(), &Jobs::ended, this, [this, job](const Jobs::Handle& ended) {
        m_add->setEnabled(m_add->isEnabled() || ended == job);
    });
}

} // namespace plotloom
