// The Verilated accelerator as a peripheral for any platform. It takes no simulated time: each
// command has finished by the next access. sim/cosim/peripheral.cpp is the other side.
using System;
using System.IO;
using System.Runtime.InteropServices;

using Antmicro.Renode.Core;
using Antmicro.Renode.Exceptions;
using Antmicro.Renode.Logging;
using Antmicro.Renode.Peripherals.Bus;
using Antmicro.Renode.Utilities;

namespace Antmicro.Renode.Peripherals.Spicule
{
    [AllowedTranslations(AllowedTranslation.QuadWordToDoubleWord)] // AArch64 reads slots that way.
    public unsafe class Accelerator
        : IDoubleWordPeripheral, IWordPeripheral, IBytePeripheral, IKnownSize, IDisposable
    {
        public Accelerator(IMachine machine)
        {
            this.machine = machine;
            dma = Dma;
            setLine = (number, high) => IRQ.Set(high != 0);
            machine.MachineReset += _ => RepeatInterrupt();
        }

        // Takes the libspicule_rtl.so that `spicule renode` writes.
        public void LoadModel(ReadFilePath file)
        {
            // Any other kind of exception would end Renode.
            if(!NativeLibrary.TryLoad(Path.GetFullPath(file), out var loaded)
                || !NativeLibrary.TryGetExport(loaded, Prefix + "create", out _))
            {
                throw new RecoverableException($"{file} is not a libspicule_rtl.so that this machine can load");
            }
            Dispose();
            library = loaded;
            access = (delegate* unmanaged<IntPtr, uint, uint, int, uint*, IntPtr>)Export("access");
            model = ((delegate* unmanaged<IntPtr, IntPtr, IntPtr>)Export("create"))(
                Marshal.GetFunctionPointerForDelegate(dma), Marshal.GetFunctionPointerForDelegate(setLine));
            Reset();
        }

        public void Reset() => Tell("reset");

        public void Dispose()
        {
            Tell("destroy");
            model = IntPtr.Zero;
        }

        public uint ReadDoubleWord(long offset) => Access(offset, 4, null);
        public ushort ReadWord(long offset) => (ushort)Access(offset, 2, null);
        public byte ReadByte(long offset) => (byte)Access(offset, 1, null);
        public void WriteDoubleWord(long offset, uint value) => Access(offset, 4, value);
        public void WriteWord(long offset, ushort value) => Access(offset, 2, value);
        public void WriteByte(long offset, byte value) => Access(offset, 1, value);

        public long Size => 0x10000;
        public GPIO IRQ { get; } = new GPIO();

        private IntPtr Export(string name) => NativeLibrary.GetExport(library, Prefix + name);

        // A reset makes the interrupt controller forget the line's level, and a GPIO tells only of changes.
        private void RepeatInterrupt()
        {
            lock(IRQ)
            {
                var level = IRQ.IsSet;
                IRQ.Unset();
                IRQ.Set(level);
            }
        }

        private void Tell(string name)
        {
            lock(IRQ)
            {
                if(model != IntPtr.Zero)
                {
                    ((delegate* unmanaged<IntPtr, void>)Export(name))(model);
                }
            }
        }

        private uint Access(long offset, uint bytes, uint? written)
        {
            var data = written ?? 0;
            lock(IRQ)
            {
                var failure = model == IntPtr.Zero ? "no model: call LoadModel first"
                    : Marshal.PtrToStringAnsi(access(model, (uint)offset, bytes, written.HasValue ? 1 : 0, &data));
                if(failure != null)
                {
                    this.Log(LogLevel.Error, "At offset 0x{0:X}: {1}", offset, failure);
                }
            }
            return data;
        }

        // As `forward` in sim/cosim/platform.h. The DMA reaches memories only.
        private int Dma(uint address, uint bytes, int write, uint* data)
        {
            var bus = machine.SystemBus;
            if(!(bus.WhatIsAt(address)?.Peripheral is IMemory))
            {
                return 0;
            }
            var value = new Span<byte>(data, (int)bytes);
            if(write != 0)
            {
                bus.WriteBytes(value.ToArray(), address);
            }
            else if(bytes != 0)
            {
                bus.ReadBytes(address, (int)bytes).CopyTo(value);
            }
            return 1;
        }

        private readonly IMachine machine;
        private readonly Forwarder dma; // Both are held so that the native pointers stay valid.
        private readonly LineSetter setLine;
        private IntPtr library, model;
        private delegate* unmanaged<IntPtr, uint, uint, int, uint*, IntPtr> access;

        private const string Prefix = "spicule_peripheral_";

        private delegate int Forwarder(uint address, uint bytes, int write, uint* data);
        private delegate void LineSetter(int number, int high);
    }
}
