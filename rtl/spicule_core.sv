// The accelerator behind a bus-neutral port: registers, the fault, and who has the sponge.
//
// A transfer has an address phase of one cycle, then a data phase that lasts until ready_o. The
// next address phase may share the data phase's last cycle.
//
// Every misuse raises the fault, and the fault wipes everything. So the modules below need not keep
// their state sound through an illegal access: nobody will read it.

module spicule_core
  import spicule_regs_pkg::*;
  import spicule_pkg::*;
  import spicule_bus_pkg::*;
#(
  parameter int unsigned Offload        = OffloadSample,  // 1 permute, 2 sponge, 3 sample
  parameter int unsigned Slots          = 8,
  parameter bit          Folded         = 1'b0,           // the small permutation
  parameter bit          Dma            = 1'b0,
  parameter bit          Gaussian       = 1'b0,           // HAETAE's samplers
  parameter bit          BusError       = 1'b0,           // misuse also gets an error response
  parameter bit          PrivilegedOnly = 1'b0,
  parameter bit          SecureOnly     = 1'b0,
  parameter int unsigned MaxWait        = 15              // a wrapper may add one wait state
) (
  input  logic        clk_i,
  input  logic        rst_ni,

  // Address phase, only while ready_o.
  input  logic        req_i,
  input  access_t     access_i,

  // Data phase, with at most MaxWait wait states. Bytes travel in the lanes of their addresses.
  input  logic [31:0] wdata_i,
  output logic [31:0] rdata_o,  // zero unless a read succeeds
  output logic        ready_o,
  output logic        error_o,  // with ready_o

  output logic [31:0] dma_haddr_o,
  output logic [1:0]  dma_htrans_o,
  output logic        dma_hwrite_o,
  output logic [2:0]  dma_hsize_o,
  output logic [3:0]  dma_hprot_o,
  output logic        dma_hnonsec_o,
  output logic [31:0] dma_hwdata_o,
  input  logic [31:0] dma_hrdata_i,
  input  logic        dma_hready_i,
  input  logic        dma_hresp_i,

  input  logic        tamper_i,
  output logic        irq_o,
  output logic        busy_o    // while low, a clock edge without req_i changes nothing
);

  if (Offload < OffloadPermute || Offload > OffloadSample) begin : gen_bad_offload
    $error("Offload must be 1, 2 or 3");
  end
  if (Slots < 1 || Slots > MaxSlots) begin : gen_bad_slots
    $error("Slots must be 1 to 32");
  end
  if (Dma && Offload < OffloadSponge) begin : gen_bad_dma
    $error("Dma needs Offload 2 or 3");
  end
  if (Gaussian && (Offload < OffloadSample || Slots < GaussianSlots)) begin : gen_bad_gaussian
    $error("Gaussian needs Offload 3 and at least 3 Slots");
  end

  localparam bit Hashing  = Offload >= OffloadSponge;
  localparam bit Sampling = Offload >= OffloadSample;

  // Address phase. An access without the rights never reaches a register. Nor does it raise the
  // fault, or any task could wipe the owner's work.

  reg_e       addressed, reg_q;
  sponge_op_e op, op_q;
  logic       allowed, accept, aligned, narrow_write, active_q, refusing_q, unmapped_q, write_q;
  logic       guarded_q;  // the fault shuts the register off
  logic [7:0] offset_q;
  size_e      size_q;

  assign allowed = (!PrivilegedOnly || access_i.rights.privileged) &&
                   (!SecureOnly || !access_i.rights.nonsecure);
  assign accept  = req_i && allowed;
  assign aligned = access_i.size == SizeByte ||
                   (access_i.size == SizeHalf && !access_i.addr[0]) ||
                   (access_i.size == SizeWord && access_i.addr[1:0] == '0);
  assign narrow_write = access_i.write && access_i.size != SizeWord;

  always_comb begin
    addressed = decode(access_i.addr[15:2], access_i.write, Offload, Dma);
    if (!aligned || (narrow_write && addressed != RegMessage)) addressed = RegNone;
  end

  always_comb begin
    op = SpongeNone;
    unique case (addressed)
      RegStart:   op = access_i.write ? SpongeStart : SpongeContext;
      RegStop:    op = SpongeStop;
      RegPermute: op = SpongePermute;
      RegState:   op = access_i.write ? SpongeWrite : SpongeRead;
      RegMessage: if (Hashing) op = SpongeAbsorb;
      RegPad:     if (Hashing) op = SpongePad;
      RegDigest:  if (Hashing) op = SpongeDigest;
      RegPartial: if (Hashing) op = access_i.write ? SpongeSetPartial : SpongePartial;
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {active_q, refusing_q, unmapped_q, guarded_q} <= '0;
      reg_q <= RegNone;
      op_q  <= SpongeNone;
    end else if (ready_o) begin
      active_q   <= req_i;
      refusing_q <= req_i && !allowed;
      unmapped_q <= accept && addressed == RegNone;
      guarded_q  <= accept && !usable_in_fault(addressed);
      reg_q      <= accept ? addressed : RegNone;
      op_q       <= accept ? op : SpongeNone;
    end
  end

  always_ff @(posedge clk_i) begin
    if (req_i) begin
      write_q  <= access_i.write;
      offset_q <= access_i.addr[7:0];
      size_q   <= access_i.size;
    end
  end

  // The fault. Reset raises it, so that a reset in mid-call cannot go unnoticed.

  cause_e     cause_q, cause;
  logic [1:0] tamper_q;  // a synchronizer
  logic       fault_q, wipe_q, refused_q, alarm;
  reg_e       target;

  assign target = fault_q && guarded_q ? RegNone : reg_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      tamper_q  <= '0;
      fault_q   <= 1'b1;
      wipe_q    <= 1'b1;
      cause_q   <= CauseRestart;
      refused_q <= 1'b0;
    end else begin
      tamper_q  <= {tamper_q[0], tamper_i};
      wipe_q    <= alarm && !fault_q;
      refused_q <= refusing_q || (refused_q && reg_q != RegEnable);
      if (!fault_q || reg_q == RegEnable) begin
        fault_q <= alarm;
        cause_q <= cause;
      end
    end
  end

  // The sponge belongs to the samplers while they have work, to the DMA while it absorbs, and
  // otherwise to the bus.

  sponge_req_t bus_req, samplers_req, dma_req;
  logic [31:0] sponge_rdata;
  logic [7:0]  sponge_position;
  logic        samplers_own, samplers_clear, samplers_step, dma_owns, lent;
  logic        sponge_ready, sponge_illegal, sponge_soon, sponge_full, sponge_live, sponge_busy;
  logic        sponge_refuses;

  assign bus_req = '{
    op: fault_q ? SpongeNone : op_q, offset: offset_q, size: size_q, data: wdata_i
  };

  spicule_sponge #(
    .Hashing(Hashing),
    .Folded (Folded),
    .MaxWait(MaxWait)
  ) u_sponge (
    .clk_i,
    .rst_ni,
    .clear_i    (wipe_q || samplers_clear),
    .seek_i     (accept && addressed inside {RegState, RegMessage, RegDigest}),
    .seek_word_i(access_i.addr[7:2]),
    .step_i     (samplers_step),
    .req_i      (samplers_own ? samplers_req : dma_owns ? dma_req : bus_req),
    .ready_o    (sponge_ready),
    .illegal_o  (sponge_illegal),
    .rdata_o    (sponge_rdata),
    .soon_o     (sponge_soon),
    .position_o (sponge_position),
    .full_o     (sponge_full),
    .live_o     (sponge_live),
    .busy_o     (sponge_busy)
  );

  // An access that could not finish in time is refused at once. STOP is harmless while the samplers
  // work, since the hash that it would end is already over.
  assign lent           = samplers_own || dma_owns;
  assign ready_o        = lent || sponge_ready || !sponge_soon;
  assign sponge_refuses = lent ? bus_req.op != SpongeNone && (dma_owns || bus_req.op != SpongeStop)
                               : sponge_illegal || (!sponge_ready && !sponge_soon);

  // The samplers. The DMA reads a slot in the cycles in which the bus does not.

  logic [Slots-1:0] slots_valid;
  logic [31:0]      slot_rdata;
  logic [12:0]      dma_slot_word;
  logic             bus_slot_read, dma_slot_read, slot_rvalid;
  logic             samplers_illegal, samplers_busy, loaded, challenging, scrubbing;

  assign bus_slot_read = accept && addressed == RegSlot;

  if (Sampling) begin : gen_samplers
    logic [12:0] slot_word;

    assign slot_word = Dma && !bus_slot_read ? dma_slot_word : access_i.addr[14:2];

    spicule_samplers #(
      .Slots   (Slots),
      .Gaussian(Gaussian)
    ) u_samplers (
      .clk_i,
      .rst_ni,
      .wipe_i        (wipe_q),
      .wreg_i        (target),
      .windex_i      (offset_q[5:2]),
      .wdata_i,
      .illegal_o     (samplers_illegal),
      .read_i        (bus_slot_read || dma_slot_read),
      .rslot_i       (slot_word[12:8]),
      .rindex_i      (slot_word[7:0]),
      .rdata_o       (slot_rdata),
      .rvalid_o      (slot_rvalid),
      .sponge_owned_o(samplers_own),
      .sponge_clear_o(samplers_clear),
      .sponge_o      (samplers_req),
      .sponge_step_o (samplers_step),
      .sponge_ready_i(sponge_ready),
      .sponge_word_i (sponge_rdata),
      .valid_o       (slots_valid),
      .loaded_o      (loaded),
      .challenging_o (challenging),
      .scrubbing_o   (scrubbing),
      .busy_o        (samplers_busy)
    );
  end else begin : gen_no_samplers
    logic unused_slot_read;

    assign unused_slot_read = ^{bus_slot_read, dma_slot_read, dma_slot_word};
    assign {samplers_own, samplers_clear, samplers_req, samplers_illegal, samplers_busy} = '0;
    assign {slots_valid, slot_rdata, slot_rvalid, loaded, challenging, scrubbing} = '0;
    assign samplers_step = 1'b0;
  end

  // The DMA.

  logic [31:0] dma_rdata;
  logic        dma_illegal, dma_slot_invalid, dma_done, dma_busy;

  if (Dma) begin : gen_dma
    rights_t rights_q;

    always_ff @(posedge clk_i) if (req_i) rights_q <= access_i.rights;

    spicule_dma u_dma (
      .clk_i,
      .rst_ni,
      .wipe_i           (wipe_q),
      .reg_i            (target),
      .write_i          (write_q),
      .rights_i         (rights_q),
      .wdata_i,
      .rdata_o          (dma_rdata),
      .illegal_o        (dma_illegal),
      .sponge_owned_o   (dma_owns),
      .sponge_o         (dma_req),
      .sponge_ready_i   (sponge_ready),
      .sponge_position_i(sponge_position),
      .sponge_full_i    (sponge_full),
      .slot_free_i      (!bus_slot_read),
      .slot_read_o      (dma_slot_read),
      .slot_word_o      (dma_slot_word),
      .slot_rdata_i     (slot_rdata),
      .slot_rvalid_i    (slot_rvalid),
      .slot_invalid_o   (dma_slot_invalid),
      .haddr_o          (dma_haddr_o),
      .htrans_o         (dma_htrans_o),
      .hwrite_o         (dma_hwrite_o),
      .hsize_o          (dma_hsize_o),
      .hprot_o          (dma_hprot_o),
      .hnonsec_o        (dma_hnonsec_o),
      .hwdata_o         (dma_hwdata_o),
      .hrdata_i         (dma_hrdata_i),
      .hready_i         (dma_hready_i),
      .hresp_i          (dma_hresp_i),
      .done_o           (dma_done),
      .busy_o           (dma_busy)
    );
  end else begin : gen_no_dma
    logic unused_dma;

    assign unused_dma = ^{dma_hrdata_i, dma_hready_i, dma_hresp_i, sponge_position, sponge_full};
    assign {dma_rdata, dma_illegal, dma_owns, dma_req, dma_done, dma_busy} = '0;
    assign {dma_slot_read, dma_slot_word, dma_slot_invalid} = '0;
    assign {dma_haddr_o, dma_htrans_o, dma_hwrite_o, dma_hsize_o, dma_hwdata_o} = '0;
    assign {dma_hprot_o, dma_hnonsec_o} = '0;
  end

  // What raises the fault. Only a transfer's own misuse gets it an error response.

  logic no_register, bad_slot, misuse, dma_misled;

  assign no_register = unmapped_q || (fault_q && guarded_q);
  assign bad_slot    = target == RegSlot && !slot_rvalid;
  assign dma_misled  = dma_owns && (samplers_own || sponge_illegal);
  assign misuse      = no_register || bad_slot || sponge_refuses || samplers_illegal || dma_illegal;
  assign alarm       = misuse || dma_misled || dma_slot_invalid || reg_q == RegZeroize ||
                       tamper_q[1];
  assign error_o     = BusError && (misuse || refusing_q);

  always_comb begin
    if (tamper_q[1]) cause = CauseTamper;
    else if (no_register) cause = CauseAccess;
    else if (reg_q == RegZeroize) cause = CauseRestart;
    else if (bad_slot || dma_slot_invalid) cause = CauseSlot;
    else if (sponge_refuses) cause = CauseSponge;
    else if (samplers_illegal) cause = CauseSampler;
    else if (dma_illegal || dma_misled) cause = CauseDma;
    else cause = CauseNone;
  end

  // Status and the interrupt.

  id_t         id;
  status_t     status;
  irq_enable_t irq_levels;
  logic [2:0]  irq_enable_q;
  logic        irq_d, irq_q;

  assign id = '{
    magic: IdMagic,
    version: IdVersion,
    gaussian: Gaussian,
    offload: 3'(Offload),
    folded: Folded,
    dma: Dma,
    slots: Sampling ? 6'(Slots) : '0
  };

  assign status = '{
    alive: StatusAlive,
    cause: cause_q,
    refused: refused_q,
    scrubbing: scrubbing || wipe_q,
    challenging: challenging,
    loaded: loaded,
    live: sponge_live && !samplers_own,
    ready: sponge_soon && !lent && !fault_q,
    fault: fault_q,
    default: '0
  };

  assign irq_levels = '{dma: dma_done, ready: status.ready, fault: fault_q, default: '0};
  assign irq_d      = (irq_levels & 32'(irq_enable_q)) != '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      irq_enable_q <= 3'(IrqEnableReset);
      irq_q        <= 1'b0;
    end else begin
      if (reg_q == RegIrqEnable && write_q) irq_enable_q <= wdata_i[2:0];
      irq_q <= irq_d;
    end
  end

  always_comb begin
    rdata_o = '0;
    if (!write_q) begin
      unique case (target)
        RegId:        rdata_o = id;
        RegStatus:    rdata_o = status;
        RegIrqEnable: rdata_o = 32'(irq_enable_q);
        RegValid:     if (!fault_q) rdata_o = 32'(slots_valid);
        RegSlot:      if (slot_rvalid) rdata_o = slot_rdata;
        RegStart, RegState, RegDigest, RegPartial: begin
          if (sponge_ready && !sponge_refuses) rdata_o = sponge_rdata;
        end
        default: rdata_o = dma_rdata;
      endcase
    end
  end

  assign irq_o  = irq_q;
  assign busy_o = active_q || wipe_q || sponge_busy || samplers_busy || dma_busy ||
                  irq_d != irq_q || tamper_i || tamper_q != '0;

endmodule
