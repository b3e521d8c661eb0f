#pragma once

#include "model/story/comparison.h"
#include "views/common/studio.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace plotloom {

class GraphView;

/// What has changed in a book since a snapshot, on its graph and passage by passage.
class ComparisonPage : public QWidget {
    Q_OBJECT

public:
    ComparisonPage(Studio& studio, const Snapshot& snapshot);

Q_SIGNALS:
    void finished();

private:
    struct Versions {
        Book earlier;
        Book later;
        Comparison comparison;
    };

    void compareAnew();
    void showVersions(const Versions& versions);
    void showPassage(PassageId passage);

    Studio& m_studio;
    Snapshot m_snapshot;
    Preview m_comparing;
    Versions m_versions;
    QLabel* m_summary;
    QWidget* m_restore;
    QListWidget* m_changes;
    GraphView* m_graph;
    QPlainTextEdit* m_then;
    QPlainTextEdit* m_now;
};

} // namespace plotloom
