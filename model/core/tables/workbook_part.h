#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"

#include <QXmlStreamReader>

#include <memory>

struct zip;
struct zip_file;

namespace plotloom {

/// One XML file within a workbook, unpacked as it is read. Nothing is written, and no entity is expanded.
class WorkbookPart {
public:
    WorkbookPart(SourceFile workbook, const QString& name, qint64 byteLimit, Progress& progress);

    /// False only if the archive is sound and has no such part.
    bool exists() const { return m_exists; }

    /// Moves to the next element that starts within the one at `depth`. False once that one has ended.
    bool nextElement(int depth = 0);
    int depth() const { return m_depth; }
    QStringView name() const { return m_xml.name(); }
    /// By its local name.
    QString attribute(QStringView name) const;
    /// All the text in the current element, or with `onlyIn` that in such elements within it.
    QString readText(QStringView onlyIn = {});

    double fractionRead() const { return double(m_read) / double(m_size + 1); }
    const Result<void>& status() const { return m_status; }
    void failAsDamaged();
    void failAsTooLarge(const QString& message);

private:
    bool advance();
    bool unpackMore();

    SourceFile m_workbook;
    Progress& m_progress;
    std::shared_ptr<zip> m_archive;
    std::shared_ptr<zip_file> m_file;
    QXmlStreamReader m_xml;
    bool m_exists = true;
    bool m_hasEnded = false;
    qint64 m_size = 0;
    qint64 m_read = 0;
    int m_depth = 0;
    Result<void> m_status;
};

} // namespace plotloom
