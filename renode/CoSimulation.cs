// Connects a platform to the co-simulation library in sim/cosim, which then serves the accelerator
// and the host link. On a Cortex-M it also times the CPU, and serves the DWT and the timers.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

using Antmicro.Renode.Core;
using Antmicro.Renode.Peripherals.CPU;
using Antmicro.Renode.Peripherals.IRQControllers;
using Antmicro.Renode.Peripherals.Memory;
using Antmicro.Renode.Peripherals.UART;
using Antmicro.Renode.Time;
using Antmicro.Renode.Utilities;

using Range = Antmicro.Renode.Core.Range;

namespace Antmicro.Renode.Peripherals.Spicule
{
    public unsafe class CoSimulation : IPeripheral
    {
        public CoSimulation(IMachine machine, TranslationCPU cpu, MappedMemory flash, MappedMemory ram,
            IUART uart, Range accelerator, Range hostLink)
        {
            this.machine = machine;
            this.cpu = cpu;
            this.flash = flash;
            this.ram = ram;
            this.uart = uart;
            this.accelerator = accelerator;
            this.hostLink = hostLink;
            forward = Forward;
            setLine = (number, high) => interrupts.OnGPIO(number, high != 0);
        }

        public void Reset()
        {
        }

        public void Attach(ReadFilePath libraryFile)
        {
            var isCortexM = cpu is CortexM;
            interrupts = isCortexM ? machine.GetPeripheralsOfType<NVIC>().Single() : (IGPIOReceiver)cpu;
            var library = NativeLibrary.Load(System.IO.Path.GetFullPath(libraryFile));

            // These make Renode emit the calls. The library then takes them over.
            cpu.SetHookAtBlockBegin((pc, size) => { });
            if(isCortexM)
            {
                cpu.SetHookAtMemoryAccess((pc, operation, address, physical, width, value) => { });
                cpu.AddHookAtInterruptBegin(cause => { });
                cpu.AddHookAtInterruptEnd(cause => { });
            }

            var translationLibrary = (string)typeof(TranslationCPU)
                .GetField("libraryFile", BindingFlags.Instance | BindingFlags.NonPublic).GetValue(cpu);
            var platform = new Platform
            {
                Flash = Describe(flash),
                Ram = Describe(ram),
                Accelerator = new Window(accelerator),
                HostLink = new Window(hostLink),
                Forward = Marshal.GetFunctionPointerForDelegate(forward),
                SetLine = Marshal.GetFunctionPointerForDelegate(setLine),
            };
            var prefix = isCortexM ? "spicule_" : "spicule_counted_";
            var attach = (delegate* unmanaged<IntPtr, Platform*, void>)NativeLibrary.GetExport(library, prefix + "attach");
            var print = (delegate* unmanaged<byte, void>)NativeLibrary.GetExport(library, prefix + "print");
            var sleep = (delegate* unmanaged<void>)NativeLibrary.GetExport(library, prefix + "sleep");
            var checkAwake = (delegate* unmanaged<void>)NativeLibrary.GetExport(library, prefix + "check_awake");

            attach(NativeLibrary.Load(translationLibrary), &platform);
            uart.CharReceived += character => print(character);
            cpu.AddHookAtWfiStateChange(asleep =>
            {
                if(asleep)
                {
                    sleep();
                }
            });
            machine.ObtainManagedThread(() => checkAwake(), TimeInterval.FromSeconds(LongestSleep)).Start();
        }

        private Memory Describe(MappedMemory memory)
        {
            if(memory.SegmentCount != 1)
            {
                throw new Exceptions.RecoverableException("Flash and RAM each need a segmentSize equal to their size");
            }
            memory.TouchAllSegments();
            var range = machine.SystemBus.GetRegistrationPoints(memory).First().Range;
            return new Memory { Window = new Window(range), Bytes = memory.GetSegment(0) };
        }

        private int Forward(uint address, uint bytes, int write, uint* data)
        {
            var bus = machine.SystemBus;
            if(bus.WhatIsAt(address, cpu) == null)
            {
                return 0;
            }
            if(write == 0)
            {
                *data = bytes == 1 ? bus.ReadByte(address, cpu)
                    : bytes == 2 ? bus.ReadWord(address, cpu)
                    : bus.ReadDoubleWord(address, cpu);
            }
            else if(bytes == 1)
            {
                bus.WriteByte(address, (byte)*data, cpu);
            }
            else if(bytes == 2)
            {
                bus.WriteWord(address, (ushort)*data, cpu);
            }
            else
            {
                bus.WriteDoubleWord(address, *data, cpu);
            }
            return 1;
        }

        private readonly IMachine machine;
        private readonly TranslationCPU cpu;
        private readonly MappedMemory flash, ram;
        private readonly IUART uart;
        private readonly Range accelerator, hostLink;
        private readonly Forwarder forward; // Both are held so that the native pointers stay valid.
        private readonly LineSetter setLine;
        private IGPIOReceiver interrupts;

        private const ulong LongestSleep = 10; // Seconds of simulated time.

        private delegate int Forwarder(uint address, uint bytes, int write, uint* data);
        private delegate void LineSetter(int number, int high);

        // As in sim/cosim/platform.h and memory.h.
        private struct Platform
        {
            public Memory Flash, Ram;
            public Window Accelerator, HostLink;
            public IntPtr Forward, SetLine;
        }

        private struct Memory
        {
            public Window Window;
            public IntPtr Bytes;
        }

        private struct Window
        {
            public Window(Range range)
            {
                Base = (uint)range.StartAddress;
                Size = (uint)range.Size;
            }

            public uint Base, Size;
        }
    }
}
