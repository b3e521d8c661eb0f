#pragma once

#include "plugins/support/gamebook/gamebook.h"

namespace plotloom::epub {

struct File {
    QString path;
    QByteArray bytes;
};

/// The files of an EPUB 3 book, in the order in which they must be zipped. Each section is a file of its
/// own, so that a reader does not see the next.
QList<File> filesOf(const gamebook::Gamebook& book);

} // namespace plotloom::epub
