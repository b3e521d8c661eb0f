#include "views/common/plays_import_dialog.h"

#include "model/mission/plays_table.h"
#include "model/project/data/plays_import.h"
#include "views/common/pickers.h"
#include "views/common/table_import.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTableWidget>

namespace plotloom {
namespace {

struct FieldText {
    PlayField field;
    QString label;
    QString none;
    QString help;
};

QList<FieldText> fieldTexts()
{
    const QString choose = Tr::tr("Choose…");
    const QString none = Tr::tr("None");
    return {{PlayField::Player, Tr::tr("Player"), choose, Tr::tr("Who played the turn")},
            {PlayField::Task, Tr::tr("Task"), choose,
             Tr::tr("What the game set, such as an enemy type or a puzzle")},
            {PlayField::Time, Tr::tr("Time"), Tr::tr("The order of the rows"),
             Tr::tr("A turn number or a timestamp")},
            {PlayField::Level, Tr::tr("Level"), none,
             Tr::tr("How hard the task was made, as a whole number from 0")},
            {PlayField::Mission, Tr::tr("Mission"), none, Tr::tr("The mission or session of the turn")},
            {PlayField::Battle, Tr::tr("Battle"), none, Tr::tr("The battle or round of the turn")},
            {PlayField::Measure, Tr::tr("Measure"), none,
             Tr::tr("What each row's outcome measures, if rows differ in that")}};
}

QTableWidget* makeTable(const QString& objectName, const QString& title)
{
    QTableWidget* table = named(new QTableWidget, objectName, title);
    table->setProperty("role", "results");
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setMaximumSectionSize(240);
    return table;
}

void fill(QTableWidget* table, const QStringList& header, const QList<QStringList>& rows)
{
    constexpr qsizetype mostColumns = 100;
    table->clear();
    table->setColumnCount(int(std::min(header.size(), mostColumns)));
    table->setRowCount(int(rows.size()));
    table->setHorizontalHeaderLabels(header);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            table->setItem(row, column, new QTableWidgetItem(excerpt(rows[row].value(column))));
        }
    }
    table->resizeColumnsToContents();
}

/// Takes the first answer to each question, with a warning. The whole file may settle what its first rows
/// leave in doubt, and otherwise the import will ask.
Result<PlaysRead> readAnyhow(const StreamedFile& head, const PlaysMapping& mapping)
{
    Progress progress;
    TableOptions options{.canAsk = true, .skipsBadRows = true};
    Diagnostics doubts;
    Result<PlaysRead> read = readPlays(head, progress, mapping, options);
    for (int round = 0; round < 2 && !read; ++round) {
        const QList<TableAnswer> answers = takeAnswers(read.error());
        if (answers.isEmpty() || !options.set(answers[0].option, answers[0].value)) {
            break;
        }
        doubts += warning(
            {}, {}, read.error().message + ' ' + Tr::tr("You will be asked, unless later rows settle it."));
        read = readPlays(head, progress, mapping, options);
    }
    if (read) {
        read->warnings += doubts;
    }
    return read;
}

} // namespace

PlaysImportDialog::PlaysImportDialog(TableSample sample, QWidget* parent)
    : QDialog(parent), m_sample(std::move(sample)), m_performances(new QListWidget),
      m_preview(makeTable("preview", Tr::tr("As turns"))), m_verdict(makeLabel()),
      m_import(makePrimaryButton("importMapped", Tr::tr("Import")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import play log"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    m_verdict->setObjectName("mappingVerdict");
    m_verdict->setWordWrap(true);

    QTableWidget* source = makeTable("source", Tr::tr("In the file"));
    auto* tables = new QVBoxLayout;
    for (QTableWidget* table : {source, m_preview}) {
        tables->addWidget(makeLabel(table->accessibleName(), theme::Text::Strong));
        tables->addWidget(table, 1);
    }
    auto* columns = new QHBoxLayout;
    columns->setSpacing(theme::largeGap);
    columns->addLayout(makeForm());
    columns->addLayout(tables, 1);

    QVBoxLayout* layout = stackIn(this, theme::largeGap, theme::gap);
    layout->addWidget(makeLabel(
        Tr::tr("Which columns of %1 hold what?").arg(excerpt(QFileInfo(m_sample.head.path).fileName())),
        theme::Text::Title));
    layout->addLayout(columns, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
    resize(980, 620);
    // Only inside the dialog does a table know its padding, and so its columns' widths.
    fill(source, m_sample.header, m_sample.rows);
    showPreview();
}

QLayout* PlaysImportDialog::makeForm()
{
    const PlaysMapping guess = guessMapping(m_sample.header);
    QStringList names = m_sample.header;
    names.removeAll(QString());
    auto* form = new QFormLayout;
    form->setSpacing(theme::smallGap);
    for (const FieldText& text : fieldTexts()) {
        auto* picker = new Picker(fieldName(text.field) + "Column");
        picker->addItems(QStringList(text.none) + names);
        picker->setCurrentIndex(int(names.indexOf(guess.columns[text.field])) + 1);
        picker->setToolTip(text.help);
        connect(picker, &QComboBox::currentIndexChanged, this, &PlaysImportDialog::showPreview);
        form->addRow(text.label, picker);
        m_fields[text.field] = picker;
    }
    for (const QString& name : std::as_const(names)) {
        auto* item = new QListWidgetItem(name, m_performances);
        item->setCheckState(guess.performances.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    named(m_performances, "performanceColumns", Tr::tr("Performance"));
    m_performances->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    m_performances->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(m_performances, &QListWidget::itemChanged, this, &PlaysImportDialog::showPreview);
    form->addRow(Tr::tr("Outcome"), m_performances);
    form->addRow(makeHint(
        Tr::tr("Tick several outcomes, such as accuracy and time taken, and each gets a model of its own.")));
    return form;
}

PlaysMapping PlaysImportDialog::mapping() const
{
    PlaysMapping chosen;
    for (const auto& [field, picker] : m_fields.asKeyValueRange()) {
        chosen.columns[field] = picker->currentIndex() > 0 ? picker->currentText() : QString();
    }
    for (int row = 0; row < m_performances->count(); ++row) {
        if (m_performances->item(row)->checkState() == Qt::Checked) {
            chosen.performances += m_performances->item(row)->text();
        }
    }
    return chosen;
}

void PlaysImportDialog::showPreview()
{
    const PlaysMapping chosen = mapping();
    Result<PlaysRead> read =
        failure("missing-column", {}, Tr::tr("Choose a player, a task and at least one outcome."));
    if (!chosen.columns[PlayField::Player].isEmpty() && !chosen.columns[PlayField::Task].isEmpty() &&
        !chosen.performances.isEmpty()) {
        read = readAnyhow({m_sample.head.path, m_sample.head.bytes}, chosen);
    }
    // The rest of the file may have values where its first rows have none.
    m_import->setEnabled(read || read.error().code == "no-rows");
    m_verdict->setStyleSheet(read ? QString() : "color: " + theme::colours().error.name());
    if (!read) {
        fill(m_preview, {}, {});
        m_verdict->setText((QStringList(read.error().message) + read.error().details.mid(0, 2)).join('\n'));
        return;
    }
    QList<QStringList> rows;
    for (CsvScanner scanner(playsToCsv(read->log, read->hasDates), ','); scanner.next();) {
        rows += scanner.cells();
    }
    const QStringList header = rows.takeFirst();
    fill(m_preview, header, rows);
    QStringList verdict(Tr::tr("In the first rows: players %1, tasks %2, measures %3.")
                            .arg(read->log.players.names.size())
                            .arg(read->log.tasks.size())
                            .arg(read->log.measures().size()));
    std::ranges::transform(read->warnings, std::back_inserter(verdict), &Diagnostic::message);
    m_verdict->setText(verdict.join(' '));
}

void offerPlaysImport(Studio& studio, const QString& path, QWidget* dialogParent, TableOptions options)
{
    options.canAsk = true;
    const auto import = [=, &studio](const PlaysMapping& mapping) {
        importTable(
            studio, dialogParent, path,
            [mapping](const Project& project, const QString& file, Progress& progress,
                      const TableOptions& settled) {
                return importPlays(project, file, progress, mapping, settled);
            },
            options);
    };
    const auto again = [=, &studio](const TableOptions& settled) {
        offerPlaysImport(studio, path, dialogParent, settled);
    };
    studio.jobs().run(
        Tr::tr("Importing %1").arg(QFileInfo(path).fileName()), &studio,
        [path, options](Progress& progress) {
            return openTableFile(path).and_then(
                [&](const StreamedFile& file) { return sampleTable(file, options, progress); });
        },
        [=, &studio](const Result<TableSample>& sample) {
            if (!sample) {
                askAboutTable(studio, dialogParent, sample.error(), options, again);
            } else if (needsNoMapping(sample->header)) {
                import({});
            } else {
                auto* dialog = new PlaysImportDialog(*sample, dialogParent);
                QObject::connect(dialog, &QDialog::accepted, dialog,
                                 [dialog, import] { import(dialog->mapping()); });
                dialog->open();
            }
        });
}

} // namespace plotloom
