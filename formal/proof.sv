// A wrapper among its checkers. The solver drives every input, and may reset at any time.

module proof
  import spicule_regs_pkg::*;
#(
  parameter              Bus             = "ahb",
  parameter int unsigned Offload         = 3,
  parameter bit          Folded          = 1'b0,
  parameter bit          Dma             = 1'b0,
  parameter bit          Gaussian        = 1'b0,
  parameter int unsigned Slots           = Gaussian ? 3 : 1,
  parameter bit          BusError        = 1'b0,
  parameter bit          PrivilegedOnly  = 1'b0,
  parameter bit          SecureOnly      = 1'b0,
  parameter bit          Pipelined       = 1'b0,
  parameter bit          PipelinedMaster = 1'b0,  // on a Wishbone wrapper that is not
  parameter bit          Zeroize         = 1'b0   // prove that, instead of the DMA's rules
) (
  input logic        clk_i,
  input logic        reset_i,
  input logic [78:0] any_i,
  input logic [31:0] dma_hrdata_i,
  input logic        dma_hready_i,
  input logic        dma_hresp_i,
  input logic        tamper_i,

  // For Zeroize, prove.tcl ties these to every flip-flop of their kind.
  input logic [8191:0] flops,
  input logic [8191:0] memories,
  input logic [8191:0] buffers
);

  logic started_q = 1'b0;
  logic rst_ni;

  always_ff @(posedge clk_i) started_q <= 1'b1;

  assign rst_ni = started_q && !reset_i;

  logic [31:0] dma_haddr_o, dma_hwdata_o;
  logic [3:0]  dma_hprot_o;
  logic [2:0]  dma_hsize_o;
  logic [1:0]  dma_htrans_o;
  logic        dma_hwrite_o, dma_hnonsec_o, irq_o, busy_o;

  if (Bus == "ahb") begin : bus
    logic        hsel_i, hwrite_i, hnonsec_i, hready_i, hreadyout_o, hresp_o;
    logic [1:0]  htrans_i;
    logic [2:0]  hsize_i;
    logic [3:0]  hprot_i;
    logic [15:0] haddr_i;
    logic [31:0] hwdata_i, hrdata_o;

    assign {
      hsel_i, haddr_i, htrans_i, hwrite_i, hsize_i, hprot_i, hnonsec_i, hwdata_i, hready_i
    } = any_i;

    spicule_ahb #(
      Offload, Slots, Folded, Dma, BusError, PrivilegedOnly, SecureOnly, Gaussian
    ) u_dut (.*);
    ahb_checker #(1'b0, BusError) protocol (
      clk_i, rst_ni, hsel_i, 32'(haddr_i), htrans_i, hwrite_i, hsize_i, hprot_i, hnonsec_i,
      hwdata_i, hready_i, hrdata_o, hreadyout_o, hresp_o
    );
  end else if (Bus == "apb") begin : bus
    logic        psel_i, penable_i, pwrite_i, pready_o, pslverr_o;
    logic [2:0]  pprot_i;
    logic [3:0]  pstrb_i;
    logic [15:0] paddr_i;
    logic [31:0] pwdata_i, prdata_o;

    assign {
      psel_i, penable_i, paddr_i, pwrite_i, pprot_i, pstrb_i, pwdata_i
    } = any_i;

    spicule_apb #(
      Offload, Slots, Folded, Dma, BusError, PrivilegedOnly, SecureOnly, Gaussian
    ) u_dut (.*);
    apb_checker #(BusError) protocol (
      clk_i, rst_ni, psel_i, penable_i, paddr_i, pwrite_i, pprot_i, pstrb_i, pwdata_i, prdata_o,
      pready_o, pslverr_o
    );
  end else if (Bus == "axil") begin : bus
    logic        awvalid_i, awready_o, wvalid_i, wready_o, bvalid_o, bready_i, arvalid_i,
                 arready_o, rvalid_o, rready_i;
    logic [1:0]  bresp_o, rresp_o;
    logic [2:0]  awprot_i, arprot_i;
    logic [3:0]  wstrb_i;
    logic [15:0] awaddr_i, araddr_i;
    logic [31:0] wdata_i, rdata_o;

    assign {
      awvalid_i, awaddr_i, awprot_i, wvalid_i, wdata_i, wstrb_i, bready_i, arvalid_i, araddr_i,
      arprot_i, rready_i
    } = any_i;

    spicule_axil #(
      Offload, Slots, Folded, Dma, BusError, PrivilegedOnly, SecureOnly, Gaussian
    ) u_dut (.*);
    axil_checker #(BusError) protocol (
      clk_i, rst_ni, awvalid_i, awready_o, awaddr_i, awprot_i, wvalid_i, wready_o, wdata_i,
      wstrb_i, bvalid_o, bready_i, bresp_o, arvalid_i, arready_o, araddr_i, arprot_i, rvalid_o,
      rready_i, rdata_o, rresp_o
    );
  end else if (Bus == "wb") begin : bus
    logic        wb_cyc_i, wb_stb_i, wb_we_i, wb_privileged_i, wb_nonsecure_i, wb_ack_o, wb_err_o,
                 wb_stall_o;
    logic [3:0]  wb_sel_i;
    logic [15:2] wb_adr_i;
    logic [31:0] wb_dat_i, wb_dat_o;

    assign {
      wb_cyc_i, wb_stb_i, wb_we_i, wb_adr_i, wb_sel_i, wb_privileged_i, wb_nonsecure_i, wb_dat_i
    } = any_i;

    spicule_wb #(
      Offload, Slots, Folded, Dma, BusError, PrivilegedOnly, SecureOnly, Pipelined, Gaussian
    ) u_dut (.*);
    wb_checker #(Pipelined || PipelinedMaster, BusError) protocol (
      clk_i, rst_ni, wb_cyc_i, wb_stb_i, wb_we_i, wb_adr_i, wb_sel_i,
      {wb_privileged_i, wb_nonsecure_i}, wb_dat_i, wb_dat_o, wb_ack_o, wb_err_o, wb_stall_o
    );
  end

  `define CORE bus.u_dut.u_core
  `define DMA `CORE.gen_dma.u_dma

  core_checker #(PrivilegedOnly, SecureOnly) core (
    clk_i, rst_ni, `CORE.req_i, `CORE.access_i, `CORE.ready_o, `CORE.rdata_o, `CORE.misuse,
    `CORE.target, `CORE.fault_q, tamper_i
  );

  // All that the bus proofs assume of the samplers. The zeroize proof has the real ones.
  if (Offload == 3) begin : samplers
    rule #(!Zeroize) blame_only_their_own (
      1'b1, `CORE.samplers_illegal, `CORE.target inside {
        RegRequest, RegRelease, RegUniformSeed, RegSecretSeed, RegChallengeSeed
      }
    );
    rule #(!Zeroize) clear_only_their_own (1'b1, `CORE.samplers_clear, `CORE.samplers_own);
  end

  if (Dma && !Zeroize) begin : dma
    ahb_checker #(1'b1, 1'b1, Offload == 3) protocol (
      clk_i, rst_ni, 1'b1, dma_haddr_o, dma_htrans_o, dma_hwrite_o, dma_hsize_o, dma_hprot_o,
      dma_hnonsec_o, dma_hwdata_o, dma_hready_i, dma_hrdata_i, dma_hready_i, dma_hresp_i
    );
    dma_checker conduct (
      clk_i, rst_ni, `DMA.set_address, `DMA.set_length, `DMA.wants_start, `DMA.rights_i,
      `DMA.wdata_i, `DMA.active, `DMA.absorbing_q, `DMA.error_q,
      `CORE.sponge_live && !`CORE.fault_q,
      `DMA.u_fifo.push_i, `DMA.pop, `DMA.flush, `DMA.queued,
      dma_htrans_o, dma_hwrite_o, dma_hsize_o, dma_hprot_o, dma_hnonsec_o, dma_hready_i, dma_hresp_i
    );
  end

  if (Zeroize) begin : zeroize
    logic dma_runs;

    if (Dma) assign dma_runs = !`DMA.flush;
    else assign dma_runs = 1'b0;

    zeroize_checker #(Offload == 3 ? Slots : 0, Dma) wipes (
      clk_i, rst_ni, `CORE.fault_q, busy_o, dma_hready_i, `CORE.dma_busy, dma_runs,
      flops, memories, buffers
    );
  end

endmodule
