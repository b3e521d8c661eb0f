#pragma once

#include "views/common/studio.h"
#include "views/write/canvas.h"

namespace plotloom {

/// The edits that the canvas's gestures, the menus and their keys ask for. Each is one undo step, and works
/// on what the canvas has selected.
class GraphEditing : public QObject {
    Q_OBJECT

public:
    GraphEditing(Studio& studio, Canvas& canvas);

    /// Beside or below the current passage, or else where the pointer is.
    void addPassage(bool isLinked);
    /// These ask which passage to lead to.
    void addLink(bool isSecret);
    void redirectChoice(const QString& target);

    /// The selected passages, or the selected link.
    void remove();
    void cut();
    void copy();
    void paste();

    void align(Qt::Orientation line);
    void spread();
    /// All passages if none is named.
    void layOut(const QList<PassageId>& only);

    /// Asks for the chapter's name.
    void group();
    void ungroup();

Q_SIGNALS:
    /// It is selected, and waits for its name.
    void passageAdded();

private:
    const Book& book() const { return *m_studio.currentBook(); }
    void addPassageAt(QPointF position, PassageId linkedFrom);
    void move(QPointF offset, bool isByKeyboard);
    void askForPassage(const QString& prompt, const std::function<void(PassageId)>& chosen);

    Studio& m_studio;
    Canvas& m_canvas;
    int m_nudging = 0;
    QList<PassageId> m_nudged;
};

} // namespace plotloom
