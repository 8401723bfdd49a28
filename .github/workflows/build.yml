name: Build
on: [push, pull_request]
permissions:
  contents: read
env:
  QT_VERSION: 6.9.3
  NDK_VERSION: 27.2.12479018 # The one that this Qt was built with.

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with: {name: layon-debian, path: build/layon_*.deb, if-no-files-found: error}

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - name: Install the NDK
        run: |
          "$ANDROID_SDK_ROOT/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" 'platforms;android-35'
          echo "ANDROID_NDK_ROOT=$ANDROID_SDK_ROOT/ndk/$NDK_VERSION" >>"$GITHUB_ENV"
      - name: Install Qt for its tools
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
      - run: echo "QT_HOST_PATH=$QT_ROOT_DIR" >>"$GITHUB_ENV"
      - name: Install Qt for Android
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          target: android
          arch: android_arm64_v8a
          modules: qtmultimedia qtspeech
      - run: cmake --preset android && cmake --build --preset android
      - uses: actions/upload-artifact@v4
        with: {name: layon-android, path: build-android/app/gui/android-build*/layon.apk, if-no-files-found: error}

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: win64_msvc2022_64
          modules: qtmultimedia qtspeech
      - run: cmake --preset windows && cmake --build --preset windows
      - uses: actions/upload-artifact@v4
        with: {name: layon-windows, path: build-windows/Lay On, if-no-files-found: error}
