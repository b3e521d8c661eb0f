#pragma once

#include <QSplitter>

namespace plotloom {

/// Panes with their shares of the room. If the user moves a divider, the shares are remembered by the name.
class Panes : public QSplitter {
    Q_OBJECT

public:
    Panes(QString name, Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& panes);
    ~Panes() override;

    /// Now or in an earlier run. A page that fits its panes to their content should then leave them alone.
    bool isSizedByUser() const { return m_isSizedByUser; }

    /// Gives every splitter of the program its first shares back, also those that are yet to be made.
    static void resetAll();

private:
    void share(const QList<int>& shares);

    QString m_name;
    QList<int> m_firstShares;
    QList<int> m_movedTo; ///< Empty until the user moves a divider.
    bool m_isSizedByUser = false;
};

} // namespace plotloom
