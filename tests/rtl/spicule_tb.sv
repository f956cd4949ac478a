// The block on one of its buses, with memory for its DMA. The other buses' ports lie idle.

module spicule_tb #(
  parameter int unsigned Bus            = 0,  // 0 AHB-Lite, 1 APB4, 2 AXI4-Lite, 3 Wishbone
  parameter int unsigned Offload        = 3,
  parameter int unsigned Slots          = 8,
  parameter bit          Folded         = 1'b0,
  parameter bit          Dma            = 1'b0,
  parameter bit          BusError       = 1'b0,
  parameter bit          PrivilegedOnly = 1'b0,
  parameter bit          SecureOnly     = 1'b0,
  parameter bit          Pipelined      = 1'b0,
  parameter bit          Gaussian       = 1'b0
) (
  input  logic        clk, rst_n, tamper,
  output logic        irq, busy,

  input  logic        privileged, nonsecure,  // for the bus models that drive no such signals
  input  logic [2:0]  other_attributes,
  input  logic        other_waits,            // as when another AHB subordinate holds HREADY low

  input  logic        ahb_hsel, ahb_hwrite,
  input  logic [15:0] ahb_haddr,
  input  logic [1:0]  ahb_htrans,
  input  logic [2:0]  ahb_hsize,
  input  logic [31:0] ahb_hwdata,
  output logic [31:0] ahb_hrdata,
  output logic        ahb_hready, ahb_hresp,

  input  logic        apb_psel, apb_penable, apb_pwrite,
  input  logic [15:0] apb_paddr,
  input  logic [2:0]  apb_pprot,
  input  logic [3:0]  apb_pstrb,
  input  logic [31:0] apb_pwdata,
  output logic [31:0] apb_prdata,
  output logic        apb_pready,

  input  logic        axil_awvalid, axil_wvalid, axil_bready, axil_arvalid, axil_rready,
  input  logic [15:0] axil_awaddr, axil_araddr,
  input  logic [2:0]  axil_awprot, axil_arprot,
  input  logic [3:0]  axil_wstrb,
  input  logic [31:0] axil_wdata,
  output logic [31:0] axil_rdata,
  output logic [1:0]  axil_bresp, axil_rresp,
  output logic        axil_awready, axil_wready, axil_bvalid, axil_arready, axil_rvalid,

  input  logic        wb_cyc, wb_stb, wb_we,
  input  logic [15:2] wb_adr,
  input  logic [3:0]  wb_sel,
  input  logic [31:0] wb_datwr,
  output logic [31:0] wb_datrd,
  output logic        wb_ack, wb_err, wb_stall
);

  logic [31:0] haddr, hwdata, hrdata;
  logic [3:0]  hprot;
  logic [2:0]  hsize;
  logic [1:0]  htrans;
  logic        hwrite, hnonsec, hready, hresp;

  spicule_tb_memory u_memory (
    .clk_i(clk), .rst_ni(rst_n), .haddr_i(haddr), .htrans_i(htrans), .hwrite_i(hwrite),
    .hsize_i(hsize), .hprot_i(hprot), .hnonsec_i(hnonsec), .hwdata_i(hwdata), .hrdata_o(hrdata),
    .hready_o(hready), .hresp_o(hresp)
  );

`define SHARED_PARAMETERS \
  .Offload(Offload), .Slots(Slots), .Folded(Folded), .Dma(Dma), .BusError(BusError), \
  .PrivilegedOnly(PrivilegedOnly), .SecureOnly(SecureOnly), .Gaussian(Gaussian)

`define SHARED_PORTS \
  .clk_i(clk), .rst_ni(rst_n), .tamper_i(tamper), .irq_o(irq), .busy_o(busy), \
  .dma_haddr_o(haddr), .dma_htrans_o(htrans), .dma_hwrite_o(hwrite), .dma_hsize_o(hsize), \
  .dma_hprot_o(hprot), .dma_hnonsec_o(hnonsec), .dma_hwdata_o(hwdata), .dma_hrdata_i(hrdata), \
  .dma_hready_i(hready), .dma_hresp_i(hresp)

  // Each bus says when it is in a wait state, how many error responses end in this cycle, and
  // whether the block breaks its protocol.
  logic       waiting, violation;
  logic [1:0] erring;

  if (Bus == 0) begin : gen_bus
    logic hreadyout, error_began;

    spicule_ahb #(`SHARED_PARAMETERS) u_dut (
      `SHARED_PORTS, .hsel_i(ahb_hsel), .haddr_i(ahb_haddr), .htrans_i(ahb_htrans),
      .hwrite_i(ahb_hwrite), .hsize_i(ahb_hsize), .hnonsec_i(nonsecure),
      .hprot_i({other_attributes[2:1], privileged, other_attributes[0]}), .hwdata_i(ahb_hwdata),
      .hready_i(ahb_hready), .hrdata_o(ahb_hrdata), .hreadyout_o(hreadyout), .hresp_o(ahb_hresp)
    );

    always_ff @(posedge clk) error_began <= rst_n && ahb_hresp && !hreadyout;

    assign ahb_hready = hreadyout && !other_waits;
    assign waiting    = !hreadyout;
    assign erring     = 2'(ahb_hresp && hreadyout);
    assign violation  = error_began != erring[0];
  end else if (Bus == 1) begin : gen_bus
    logic pslverr;

    spicule_apb #(`SHARED_PARAMETERS) u_dut (
      `SHARED_PORTS, .psel_i(apb_psel), .penable_i(apb_penable), .paddr_i(apb_paddr),
      .pwrite_i(apb_pwrite), .pprot_i(apb_pprot), .pstrb_i(apb_pstrb), .pwdata_i(apb_pwdata),
      .prdata_o(apb_prdata), .pready_o(apb_pready), .pslverr_o(pslverr)
    );

    assign waiting   = apb_psel && apb_penable && !apb_pready;
    assign erring    = 2'(apb_psel && apb_penable && apb_pready && pslverr);
    assign violation = pslverr && !erring[0];
  end else if (Bus == 2) begin : gen_bus
    int unsigned addresses, data, reads;  // taken and not yet answered
    logic        b_held, r_held;
    logic [1:0]  held_b;
    logic [33:0] held_r;

    spicule_axil #(`SHARED_PARAMETERS) u_dut (
      `SHARED_PORTS, .awvalid_i(axil_awvalid), .awready_o(axil_awready), .awaddr_i(axil_awaddr),
      .awprot_i(axil_awprot), .wvalid_i(axil_wvalid), .wready_o(axil_wready), .wdata_i(axil_wdata),
      .wstrb_i(axil_wstrb), .bvalid_o(axil_bvalid), .bready_i(axil_bready), .bresp_o(axil_bresp),
      .arvalid_i(axil_arvalid), .arready_o(axil_arready), .araddr_i(axil_araddr),
      .arprot_i(axil_arprot), .rvalid_o(axil_rvalid), .rready_i(axil_rready), .rdata_o(axil_rdata),
      .rresp_o(axil_rresp)
    );

    always_ff @(posedge clk) begin
      addresses <= addresses + 32'(axil_awvalid && axil_awready) - 32'(axil_bvalid && axil_bready);
      data      <= data + 32'(axil_wvalid && axil_wready) - 32'(axil_bvalid && axil_bready);
      reads     <= reads + 32'(axil_arvalid && axil_arready) - 32'(axil_rvalid && axil_rready);
      {b_held, held_b} <= {axil_bvalid && !axil_bready, axil_bresp};
      {r_held, held_r} <= {axil_rvalid && !axil_rready, axil_rresp, axil_rdata};
      if (!rst_n) {addresses, data, reads, b_held, r_held} <= '0;
    end

    assign waiting = (addresses != 0 && data != 0 && !axil_bvalid && !axil_rvalid) ||
                     (reads != 0 && !axil_rvalid && !axil_bvalid);
    assign erring  = 2'(axil_bvalid && axil_bready && axil_bresp == 2'b10) +
                     2'(axil_rvalid && axil_rready && axil_rresp == 2'b10);
    assign violation = (axil_bvalid && (addresses == 0 || data == 0 || axil_bresp[0])) ||
                       (axil_rvalid && (reads == 0 || axil_rresp[0])) ||
                       (b_held && {axil_bvalid, axil_bresp} != {1'b1, held_b}) ||
                       (r_held && {axil_rvalid, axil_rresp, axil_rdata} != {1'b1, held_r});
  end else if (Bus == 3) begin : gen_bus
    logic asked, answer;

    spicule_wb #(`SHARED_PARAMETERS, .Pipelined(Pipelined)) u_dut (
      `SHARED_PORTS, .wb_cyc_i(wb_cyc), .wb_stb_i(wb_stb), .wb_we_i(wb_we), .wb_adr_i(wb_adr),
      .wb_sel_i(wb_sel), .wb_privileged_i(privileged), .wb_nonsecure_i(nonsecure),
      .wb_dat_i(wb_datwr), .wb_dat_o(wb_datrd), .wb_ack_o(wb_ack), .wb_err_o(wb_err),
      .wb_stall_o(wb_stall)
    );

    always_ff @(posedge clk) begin
      asked <= rst_n && wb_cyc &&
               (Pipelined ? (wb_stb && !wb_stall) || (asked && !answer) : wb_stb && !answer);
    end

    assign answer    = wb_ack || wb_err;
    assign waiting   = wb_cyc && asked && !answer;
    assign erring    = 2'(wb_err);
    assign violation = (answer && !(wb_cyc && asked)) || (wb_ack && wb_err);
  end else begin : gen_bad_bus
    $error("spicule_tb has no branch for this Bus");
  end

  // Counting here spares the tests a Python monitor that would wake at every edge.
  int unsigned cycles, wait_states, waited, longest_wait, errors, violations;

  always @(posedge clk) begin
    cycles <= cycles + 1;
    waited <= rst_n && waiting ? waited + 1 : 0;
    if (rst_n) begin
      wait_states <= wait_states + 32'(waiting);
      errors      <= errors + 32'(erring);
      violations  <= violations + 32'(violation);
      if (waited > longest_wait) longest_wait <= waited;
    end
  end

  // Chosen sponge outputs: the first script_words words of each job come from the script.
  logic [31:0] script[2048];
  int unsigned script_words, job_words;

  if (Offload == 3) begin : gen_script
`define SAMPLERS gen_bus.u_dut.u_core.gen_samplers.u_samplers
    logic [31:0] word;

    always @(posedge clk) job_words <= `SAMPLERS.run ? job_words + 32'(`SAMPLERS.sponge_step_o) : 0;

    always @(negedge clk) begin
      word = script[job_words[10:0]];
      if (job_words < script_words) force `SAMPLERS.sponge_word_i = word;
      else release `SAMPLERS.sponge_word_i;
    end
  end

endmodule
