#pragma once

#include "model/story/book.h"

#include <QTableWidget>

namespace plotloom {

/// Variables and their values, each row a name and a tick box or a number.
class ValuesTable : public QTableWidget {
    Q_OBJECT

public:
    ValuesTable(const QString& objectName, const QString& valueTitle, bool hasEditableNames);

    /// Variable::initial stands for the value.
    void showValues(const QList<Variable>& variables);

Q_SIGNALS:
    void renamed(int row, const QString& name);
    void valueChanged(int row, int value);

private:
    bool m_hasEditableNames;
    QList<Variable> m_shown;
};

} // namespace plotloom
