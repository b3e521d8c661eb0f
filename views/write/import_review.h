#pragma once

#include "model/extension/book_format.h"
#include "views/common/studio.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace plotloom {

class DraftEditor;
class GraphView;
class Picker;

/// A book that has been read but not imported: its source beside its graph, to be mended and then accepted.
class ImportReview : public QWidget {
    Q_OBJECT

public:
    /// `source` is shown for an import that has no draft.
    ImportReview(Studio& studio, const ImportedBooks& imported, const QString& source);

    bool hasCorrections() const;

Q_SIGNALS:
    /// Accepted or cancelled.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeHeader();
    ImportedBooks reviewed() const;
    void preview();
    void selectPlace(qsizetype place);
    void accept();

    Studio& m_studio;
    ImportedBooks m_imported;
    Preview m_building;
    Book m_shown;
    qsizetype m_place = -1;

    QLineEdit* m_name;
    Picker* m_book;
    QLabel* m_size;
    DraftEditor* m_editor;
    GraphView* m_graph;
};

} // namespace plotloom
