#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

#include "app/gui/faces/face_list.h"

namespace layon::gui {

// A Repeater that hides the items it no longer needs, and shows them again: making one costs far more than a tap
// should. It has an item for each of `faces`, or else `count` of them. They may require `face` and `index`, and leave
// `visible` to it unless the list only grows.
class Recycler : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::FaceList* faces READ faces WRITE setFaces NOTIFY facesChanged)
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY countChanged)
    Q_PROPERTY(QQmlComponent* delegate MEMBER m_delegate NOTIFY delegateChanged)
    Q_CLASSINFO("DefaultProperty", "delegate")

public:
    explicit Recycler(QQuickItem* parent = nullptr);

    FaceList* faces() const { return m_faces; }
    void setFaces(FaceList* faces);
    int count() const { return m_count; }
    void setCount(int count);
    Q_INVOKABLE QQuickItem* itemAt(int index) const { return m_items.value(index); }

signals:
    void facesChanged();
    void countChanged();
    void delegateChanged();

private:
    void componentComplete() override;
    void fill();
    QQuickItem* make(int index);

    QPointer<FaceList> m_faces;
    int m_count = 0;
    QQmlComponent* m_delegate = nullptr;
    QList<QQuickItem*> m_items;
    int m_shown = 0;
    bool m_isFilling = false;
};

}  // namespace layon::gui
