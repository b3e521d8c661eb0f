#pragma once

#include "app/cli/command.h"
#include "model/project/data/data_import.h"

namespace plotloom::cli {

/// Books have it too.
Parameter encodingParameter();

/// The options that settle doubts about any table, and those named of --skip-bad-rows, --matrix and
/// --repeats.
QList<Parameter> tableParameters(const QStringList& further = {});

/// All but the option that is `ignored`.
Result<TableOptions> tableOptionsOf(const Call& call, const QString& ignored = {});

Command tableImportCommand(const QString& name, const QString& help, const TableImport& import,
                           const QStringList& further = {});

} // namespace plotloom::cli
