#include <QCoreApplication>
#include <QJniObject>
#include <QStandardPaths>

#include "app/platform/boot_clock.h"
#include "app/platform/device.h"

namespace layon::platform {

std::chrono::milliseconds timeSinceBoot() { return readBootClock(); }

// GenericDataLocation is the shared storage, which is closed to us.
QString dataFolder() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation); }

// DocumentsLocation is the app's own: hidden from file managers, and erased with the app.
QString documentsFolder() { return {}; }

void prepareConsole() {}

class WakeLock::Request {
public:
    Request() { changeWindow("addFlags"); }
    ~Request() { changeWindow("clearFlags"); }

private:
    static void changeWindow(const char* method) {
        using Android = QNativeInterface::QAndroidApplication;
        Android::runOnAndroidMainThread([method] {
            constexpr jint keepScreenOn = 128;  // WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
            const QJniObject activity = Android::context();
            const QJniObject window = activity.callObjectMethod("getWindow", "()Landroid/view/Window;");
            if (window.isValid()) window.callMethod<void>(method, "(I)V", keepScreenOn);
        });
    }
};

WakeLock::WakeLock(std::function<void()>) : m_request(std::make_unique<Request>()) {}

WakeLock::~WakeLock() = default;

}  // namespace layon::platform
