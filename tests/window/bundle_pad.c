/* Plugs a virtual gamepad into the SDL of a program that it is preloaded into.
 * Each byte on standard input is a button to change. It is echoed once the program has seen the change. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { INIT_GAMECONTROLLER = 0x2000, TYPE_GAMECONTROLLER = 1, AXES = 6, BUTTONS = 15, NAP = 5000 };

#define SDL(name, result, ...) result (*name)(__VA_ARGS__) = dlsym(sdl, "SDL_" #name)

static void *play(void *unused) {
    void *sdl;
    while (!(sdl = dlopen(getenv("SDL_TO_JOIN"), RTLD_NOW | RTLD_NOLOAD))) usleep(NAP);
    SDL(WasInit, unsigned, unsigned);
    SDL(JoystickAttachVirtual, int, int, int, int, int);
    SDL(JoystickFromInstanceID, void *, int);
    SDL(JoystickGetDeviceInstanceID, int, int);
    SDL(JoystickGetButton, unsigned char, void *, int);
    SDL(JoystickSetVirtualButton, int, void *, int, unsigned char);

    while (!WasInit(INIT_GAMECONTROLLER)) usleep(NAP);
    int id = JoystickGetDeviceInstanceID(JoystickAttachVirtual(TYPE_GAMECONTROLLER, AXES, BUTTONS, 0));
    void *pad;
    while (!(pad = JoystickFromInstanceID(id))) usleep(NAP); /* until the program opens it */

    unsigned char button;
    while (read(STDIN_FILENO, &button, 1) == 1) {
        unsigned char down = !JoystickGetButton(pad, button);
        JoystickSetVirtualButton(pad, button, down);
        while (JoystickGetButton(pad, button) != down) usleep(NAP);
        if (write(STDOUT_FILENO, &button, 1) != 1) break;
    }
    return unused;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, play, NULL);
}
