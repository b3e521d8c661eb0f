#pragma once

#include "model/analysis/factor_space.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace plotloom {

class LiveLine;

/// One player type: its name, its size, and what it likes and dislikes.
class TypeCard : public QFrame {
    Q_OBJECT

public:
    /// The names of its parts end in the type's number, from 1.
    explicit TypeCard(int type);

    /// `verdict` is on its stability, if that was checked.
    void describe(const analysis::FactorSpace& space, const QString& verdict);

Q_SIGNALS:
    void renamed(const QString& name);
    void membersWanted();
    void previewWanted();

private:
    struct List {
        QLabel* heading;
        QLabel* names;
        QLabel* numbers;
    };

    List addList();
    void showContrasts(const analysis::FactorSpace& space);
    static void fill(const List& list, const QString& heading, const analysis::FactorSpace& space,
                     const QList<analysis::Liking>& likings);

    int m_type;
    LiveLine* m_name;
    QLabel* m_size;
    List m_best{};
    List m_worst{};
    QLabel* m_traits;
    QPushButton* m_members;
    QPushButton* m_preview;
};

} // namespace plotloom
