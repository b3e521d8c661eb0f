// Qt hands work from thread to thread under locks that ThreadSanitizer cannot see. In a build with it, these
// take the place of Qt's own functions, call them, and tell it the order that they guarantee.

#include <QThreadPool>

#if __has_feature(thread_sanitizer)

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sanitizer/tsan_interface_atomic.h>
#include <sched.h>

namespace {

template <typename Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// A queued call, which comes after all that its sender did before.
class OrderedSlot : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedSlot(QSlotObjectBase* slot) : QSlotObjectBase(run), m_slot(slot) { __tsan_release(this); }

private:
    static void run(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments,
                    bool* /*isEqual*/)
    {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedSlot*>(base);
        if (operation == Call) {
            self->m_slot->call(receiver, arguments);
            // The sender may be the last to let go of it.
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_slot;
};

class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        if (m_pool->maxThreadCount() == 1) {
            __tsan_acquire(m_pool);
        }
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

} // namespace

void QThreadPool::start(std::function<void()> work, int priority)
{
    start(new OrderedTask(this, std::move(work)), priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone =
        qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result)
{
    return qtsOwn<decltype(invokeMethodImpl)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new OrderedSlot(slot), type, result);
}

extern "C" decltype(__tsan_atomic32_load) __real___tsan_atomic32_load;

/// A Qt container writes in place once a relaxed load shows that no other thread shares it. The write depends
/// on that load, so it follows the others' reads. ThreadSanitizer sees that only if the load acquires.
extern "C" __tsan_atomic32 __wrap___tsan_atomic32_load(const volatile __tsan_atomic32* count,
                                                       __tsan_memory_order order)
{
    return __real___tsan_atomic32_load(count, std::max(order, __tsan_memory_order_acquire));
}

extern "C" decltype(clone) __interceptor_clone;

/// QProcess starts a program in a child that shares its memory, which ThreadSanitizer takes for a fork and
/// does not survive. So it becomes one.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(run, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}

#endif
